// Switches the tabs that tabs.ts wrote. They share the reader's choice of language with the listings.
import { keep, TAB_KEY } from "../../ui/storage.ts";

const groups = [...document.querySelectorAll<HTMLElement>(".fence-tabs > [role=tablist]")].map(
  (list) => ({ list, tabs: [...list.querySelectorAll("button")] }),
);

const panelOf = (tab: Element): HTMLElement =>
  document.getElementById(tab.getAttribute("aria-controls") as string) as HTMLElement;

function select(tabs: HTMLButtonElement[], chosen?: HTMLButtonElement): void {
  if (!chosen) return;
  for (const tab of tabs) {
    tab.ariaSelected = String(tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    panelOf(tab).toggleAttribute("data-away", tab !== chosen);
  }
}

/** A group that lacks the language stays as it is. */
function showLanguage(language: string | undefined): void {
  for (const { tabs } of groups) {
    select(
      tabs,
      tabs.find(({ value }) => value === language),
    );
  }
}

const preferred = keep(TAB_KEY, showLanguage);
showLanguage(preferred.value);

function choose(tab: HTMLButtonElement): void {
  const { top } = tab.getBoundingClientRect();
  showLanguage(tab.value);
  preferred.set(tab.value);
  // Groups further up change height too, and the tab must stay under the pointer.
  scrollBy({ top: tab.getBoundingClientRect().top - top, behavior: "instant" });
  tab.focus();
}

for (const { list, tabs } of groups) {
  for (const [at, tab] of tabs.entries()) {
    tab.onclick = () => choose(tab);
    tab.onkeydown = (event) => {
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined || event.altKey || event.metaKey || event.defaultPrevented) return;
      event.preventDefault();
      choose(tabs[(to + tabs.length) % tabs.length]);
    };
  }
  // A search result or a link to a step may lie in any tab. That is no choice of the reader's.
  list.parentElement?.addEventListener("puri:reveal", ({ target }) => {
    select(
      tabs,
      tabs.find((tab) => panelOf(tab).contains(target as Node)),
    );
  });
}
