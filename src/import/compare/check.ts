import { localized } from "../../core/messages.ts";
import type { SourceNote } from "../read-note.ts";
import { isHtml } from "../text/convert.ts";
import { differences, type Syntax } from "./compare.ts";
import { type Page, renderPage, VisibleText } from "./page.ts";

/** More than this would bury the other notes in the report. */
const SHOWN = 3;

function syntaxOf({ kind, body }: SourceNote): Syntax {
  if (kind === "pasted") return "plain";
  if (kind === "html" || isHtml(body)) return "html";
  return kind === "obsidian" ? kind : "markdown";
}

/** The line of the file that holds an offset of `part`, which is the file with some lines cut. */
function lineAt(file: string, part: string, offset: number): number {
  const start = part.slice(0, offset).lastIndexOf("\n") + 1;
  const rest = part.slice(start);
  const at = file.endsWith(rest) ? file.length - rest.length : file.indexOf(rest.split("\n")[0]);
  // A line in which an include was filled in is not in the file, so it is counted from the end.
  if (at < 0) return Math.max(1, file.split("\n").length - rest.split("\n").length + 1);
  return file.slice(0, at).split("\n").length;
}

/** Where the page made of `markdown` does not show what the note's source says, for the report. */
export async function checkNote(note: SourceNote, markdown: string): Promise<string[]> {
  const title = new VisibleText();
  title.add(note.facts.title);
  const describe = (typed: string, syntax: Syntax, shown: Page): string[] =>
    [...differences(typed, syntax, shown)].map(({ offset, source, page }) => {
      const line = lineAt(note.text, typed, offset);
      return localized({
        en: `line ${line} has "${source}", but the page shows ${page ? `"${page}"` : "nothing"}`,
        ko: `${line}번째 줄의 "${source}" 부분이 페이지에는 ${page ? `이렇게 나옵니다: "${page}"` : "나오지 않습니다"}`,
      });
    });
  const lines = [
    ...(note.typedTitle
      ? describe(note.typedTitle, "markdown", { body: title, footnotes: [] })
      : []),
    ...describe(note.body, syntaxOf(note), await renderPage(markdown)),
  ];
  const more = lines.length - SHOWN;
  return more > 0
    ? [
        ...lines.slice(0, SHOWN),
        localized({ en: `and ${more} more`, ko: `그 밖에 ${more}곳이 더 있습니다` }),
      ]
    : lines;
}
