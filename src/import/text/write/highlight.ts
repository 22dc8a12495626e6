import type { Handle } from "mdast-util-to-markdown";
import {
  closesHighlight,
  highlightSigns,
  opensHighlight,
} from "../../../site/markdown/highlight-signs.ts";

/** `==` where the site is sure to read it as meant, and a tag elsewhere. */
const handle: Handle = (node, _parent, state, info) => {
  const inner = state.containerPhrasing(node, { ...info, before: "=", after: "=" });
  // Only one character is known on either side.
  const [before, after] = [info.before.slice(-1), info.after.slice(0, 1)];
  const isSure =
    /^[\s([]?$/.test(before) &&
    !/[-+"'=\\]/.test(after) &&
    !inner.includes("==") &&
    opensHighlight(before, `${inner}==`) &&
    closesHighlight(`==${inner}`, after);
  return isSure ? `==${inner}==` : `<mark>${inner}</mark>`;
};

export const highlight = Object.assign(handle, { peek: () => "=" });

/** Escapes each `==` of a text that could open a highlight, given the characters beside the text. */
export function withoutHighlights(text: string, before: string, after: string): string {
  if (!text.includes("==")) return text;
  // A neighbour may be a highlight, as signs or as a tag, or bold words. Assume the worst.
  const lead = before.endsWith("=") ? "==a==" : before.slice(-1);
  const tail = /^[*=]/.test(after) ? "**a" : after.slice(0, 1);
  const signs = highlightSigns(lead + text + tail);
  return text.replace(/=+/g, (run, at) => {
    const opens = [0, 2].some((half) => signs.get(lead.length + at + half)?.opens);
    if (!opens && !(at === 0 && before.endsWith("="))) return run;
    return run.length === 2 ? `\\${run}` : run.replaceAll("=", "\\=");
  });
}
