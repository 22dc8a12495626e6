import { diffArrays } from "diff";
import type { Line } from "../../core/listing.ts";

/** Unchanged lines kept on each side of a change. */
const CONTEXT = 4;
/** A shorter run is shown in full: a gap would save too little to be worth the break. */
const SHORTEST_GAP = 3;

const plain = ({ html }: Line): string => html.replace(/<[^>]*>/g, "");
const unlit = (lines: Line[]): Line[] => lines.map(({ html }) => ({ html }));

/** The wrong code with the right lines that it replaces, and enough around them to read. */
export function difference(right: Line[], wrong: Line[]): Line[] {
  // Indentation counts: a line moved out of its loop is a whole kind of mistake.
  const parts = diffArrays(unlit(right), unlit(wrong), {
    comparator: (a, b) => plain(a) === plain(b),
  });
  return parts.flatMap(({ value, added, removed }, at): Line[] => {
    if (added) return value.map((line) => (line.html ? { ...line, change: "wrong" } : line));
    if (removed) return value.flatMap(({ html }) => (html ? [{ html, change: "right" }] : []));
    // The first line says which function this is.
    const head = at === 0 ? 1 : CONTEXT;
    const tail = at === parts.length - 1 ? 0 : CONTEXT;
    const hidden = value.slice(head, Math.max(value.length - tail, 0));
    if (hidden.length < SHORTEST_GAP) return value;
    const indent = hidden.find(({ html }) => html)?.html.match(/^ */)?.[0] ?? "";
    const gap = { html: `${indent}<span class=tc>…</span>` };
    return value.toSpliced(head, hidden.length, gap);
  });
}
