import type { Root } from "hast";
import { type Language, say } from "../../core/text.ts";
import { languageOf } from "./language.ts";
import { visit } from "./visit.ts";
import { words } from "./words.ts";

/** Words the footnotes in the note's language. remark-rehype takes only one label for all files. */
export function rehypeFootnoteWords(firstLanguage: Language) {
  return (tree: Root, { path = "" }: { path?: string }): void => {
    const language = languageOf(path, firstLanguage);
    visit(tree, "element", (element) => {
      const { properties } = element;
      if (properties.id === "footnote-label") {
        element.children = [{ type: "text", value: say(words.footnotes, language) }];
      } else if ("dataFootnoteBackref" in properties) {
        const mark = String(properties.ariaLabel).replace(/^\D+/, "");
        properties.ariaLabel = say(words.backTo(mark), language);
      }
    });
  };
}
