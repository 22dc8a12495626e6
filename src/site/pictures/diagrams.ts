import type { Element, Root } from "hast";
import { h } from "hastscript";
import { fenceOptions } from "../fences/options.ts";
import { fenceText, infoOf } from "../markdown/code-element.ts";
import { type NoteFile, warnAt } from "../markdown/note-file.ts";
import { visit } from "../markdown/visit.ts";
import { drawDiagram } from "./mermaid.ts";

/** Draws each Mermaid fence. One that cannot be drawn stays a fence, with a warning. */
export function rehypeDiagrams() {
  return async (tree: Root, file: NoteFile): Promise<void> => {
    const fences: [Element, string][] = [];
    visit(tree, "element", (element) => {
      const text = element.tagName === "pre" ? fenceText(element) : undefined;
      if (text && /^mermaid(?![\w-])/i.test(infoOf(element))) fences.push([element, text]);
    });
    for (const [index, [fence, text]] of fences.entries()) {
      // Mermaid would measure decomposed Hangul letter by letter. No heading's id has a capital.
      const { picture, faults } = await drawDiagram(text.normalize("NFC"), `Diagram-${index + 1}`);
      for (const { line, cause } of faults) {
        const outcome = picture
          ? {
              en: `the diagram may not show what you meant. ${cause}`,
              ko: `다이어그램이 의도와 다르게 보일 수 있습니다. ${cause}`,
            }
          : {
              en: `the diagram cannot be drawn, so its text is shown. ${cause}`,
              ko: `다이어그램을 그릴 수 없어 원문을 그대로 보여 줍니다. ${cause}`,
            };
        warnAt(file, (fence.position?.start.line ?? 0) + line, outcome);
      }
      if (!picture) continue;
      const { title } = fenceOptions(infoOf(fence).slice("mermaid".length), 0);
      // A wide diagram scrolls, and the keyboard must be able to scroll it.
      const scroller = h("div", { tabIndex: 0, style: `--width:${picture.width}px` }, picture.svg);
      Object.assign(fence, h("figure.diagram", scroller, title ? h("figcaption", title) : []));
    }
  };
}
