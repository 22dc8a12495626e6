// Makes the language switch lead to the same place.
import type { Visit } from "../../ui/page/address.ts";

// A heading's id is in the page's language, so a section travels by its number.
const SECTION = "section";
const headings = [...document.querySelectorAll("main :is(h2, h3, h4)[id]")];

function aim({ target }: Event): void {
  const link = (target as Element).closest?.<HTMLAnchorElement>("[data-language-switch]");
  if (!link) return;
  const query = new URLSearchParams(location.search);
  const section = headings.findIndex(({ id }) => {
    return new URL(`#${id}`, location.href).hash === location.hash;
  });
  if (section >= 0) query.set(SECTION, `${section}`);
  link.search = `${query}`;
  link.hash = (history.state?.work as Visit)?.link || (section < 0 ? location.hash : "");
}
for (const type of ["pointerdown", "focusin", "click"]) addEventListener(type, aim);

const address = new URL(location.href);
const section = address.searchParams.get(SECTION);
if (section) {
  const heading = headings[Number(section)] ?? headings.at(-1);
  address.searchParams.delete(SECTION);
  address.hash ||= heading?.id ?? "";
  history.replaceState(history.state, "", address);
  heading?.scrollIntoView();
}
