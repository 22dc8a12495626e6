import type { Root } from "hast";
import { fromHtml } from "hast-util-from-html";
import temml from "temml";
import { memo } from "../../core/memo.ts";
import { localized } from "../../core/messages.ts";
import { codeIn } from "./code-element.ts";
import { type NoteFile, noteError, placeOf } from "./note-file.ts";
import { SKIP, visit } from "./visit.ts";

/** Notes repeat their formulas. The elements are kept as JSON, so that each use gets a copy. */
const [inlineFormula, blockFormula] = [false, true].map((displayMode) =>
  memo((tex) => {
    const mathml = temml.renderToString(tex, { displayMode, throwOnError: true });
    const { children } = fromHtml(mathml, { fragment: true });
    return JSON.stringify(children, (key, value) => (key === "position" ? undefined : value));
  }),
);

/** Turns TeX into MathML at build time, so that math costs a reader no script and no font. */
export function rehypeMath() {
  return (tree: Root, file: NoteFile): void => {
    visit(tree, "element", (element) => {
      const code = codeIn(element);
      if (code?.language !== "math") return;
      const displayMode = element.tagName === "pre";
      try {
        element.children = JSON.parse((displayMode ? blockFormula : inlineFormula)(code.text));
      } catch (error) {
        const place = placeOf(file, element.position?.start.line);
        throw noteError(
          localized({
            en: `${place}: cannot read the math "${code.text.trim()}". ${(error as Error).message.trim()}\nCorrect the TeX, or write \\$ for a dollar sign.`,
            ko: `${place}: "${code.text.trim()}" 수식을 읽을 수 없습니다. ${(error as Error).message.trim()}\nTeX 문법을 고치세요. 달러 기호를 쓰려던 것이라면 \\$로 적으세요.`,
          }),
        );
      }
      element.tagName = displayMode ? "div" : "span";
      // A long formula scrolls, and the keyboard must be able to scroll it.
      element.properties = displayMode ? { className: ["formula"], tabIndex: 0 } : {};
      return SKIP;
    });
  };
}
