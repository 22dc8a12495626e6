// Makes tabs of neighbouring fences in different programming languages.
import type { Element, Parents } from "hast";
import { h } from "hastscript";
import { bundledLanguagesInfo } from "shiki/langs";
import { listedAs } from "../../languages/registry.ts";
import type { FenceOptions } from "./options.ts";

/**
 * The grammars that one solution may be written in. SQL, HTML, a shell or data beside a program is
 * another part of it, and not another version.
 */
const PROGRAMMING = new Set(
  `c clojure cpp csharp d dart elixir erlang fsharp go groovy haskell java javascript julia kotlin lua
  nim objective-c ocaml pascal perl php python r ruby rust scala swift typescript vb zig`.split(
    /\s+/,
  ),
);

const languages = new Map(
  bundledLanguagesInfo
    .filter(({ id }) => PROGRAMMING.has(id))
    .flatMap((info) => [info.id, ...(info.aliases ?? [])].map((name) => [name, info] as const)),
);

export interface Tab {
  fence: Element;
  /** As in `codeLanguage`. */
  id: string;
  label: string;
}

export function tabOf(fence: Element, options: FenceOptions): Tab | undefined {
  const { grammar = "", role, mayBeTab, ownTitle } = options;
  const language = languages.get(grammar);
  if (!language || role || !mayBeTab) return undefined;
  return { fence, id: language.id, label: ownTitle ?? language.name };
}

/**
 * A new group begins where a language comes again. If that leaves a fence alone, as in Java, Java,
 * Python, there is no telling which belong together, and none become tabs.
 */
function groupsOf(neighbours: Tab[]): Tab[][] {
  const groups: Tab[][] = [];
  for (const tab of neighbours) {
    const last = groups.at(-1);
    if (last?.every(({ id }) => id !== tab.id)) last.push(tab);
    else groups.push([tab]);
  }
  return groups.every(({ length }) => length > 1) ? groups : [];
}

/** The groups of tabs among the children of `parent`. */
export function tabGroupsIn(parent: Parents, tabs: Map<unknown, Tab | undefined>): Tab[][] {
  const runs: Tab[][] = [[]];
  for (const child of parent.children) {
    const tab = tabs.get(child);
    if (tab) runs[runs.length - 1].push(tab);
    else if (child.type !== "text" || child.value.trim()) runs.push([]);
  }
  return runs.flatMap(groupsOf);
}

interface Placing {
  /** Makes the ids of this group differ from those of the note's others. */
  number: number;
  /** The name of the row of tabs. */
  label: string;
  /** The language to open in, if the group has it. */
  opening?: string;
}

/** Wraps a group's fences, which must have their frames. FenceTabs.astro brings the tabs to life. */
export function placeTabs(parent: Parents, group: Tab[], placing: Placing): void {
  const shown = group.find(({ id }) => id === placing.opening) ?? group[0];
  const buttons = group.map((tab) => {
    // No heading's id has a colon.
    const panel = `tab:${placing.number}:${tab.id}`;
    const isShown = tab === shown;
    Object.assign(tab.fence.properties, { id: panel, role: "tabpanel", ariaLabel: tab.label });
    if (!isShown) tab.fence.properties.dataAway = "";
    const properties = {
      type: "button",
      role: "tab",
      // What the listings store as the reader's choice.
      value: listedAs(tab.id)?.listing.extension ?? tab.id,
      ariaControls: [panel],
      ariaSelected: String(isShown),
      tabIndex: isShown ? 0 : -1,
    };
    return h("button", properties, tab.label);
  });
  const fences = group.map(({ fence }) => fence);
  const list = h("div", { role: "tablist", ariaLabel: placing.label }, buttons);
  const [first, last] = [0, fences.length - 1].map((at) => parent.children.indexOf(fences[at]));
  parent.children.splice(first, last - first + 1, h("div.fence-tabs", list, fences));
}
