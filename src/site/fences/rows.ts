import type { Properties } from "hast";
import { colour, type TokenRun } from "../code/highlight.ts";
import { changeOf, type FenceLine, isKept, joinLines } from "./changes.ts";
import type { FenceOptions } from "./options.ts";

/** One line of a fence, as an element. */
export interface Row {
  tagName: string;
  className: string[];
  properties: Properties;
  runs: TokenRun[];
}

const TAGS = { added: "ins", removed: "del", header: "span" };

export async function rowsOf(lines: FenceLine[], options: FenceOptions): Promise<Row[]> {
  const { grammar = "", marked } = options;
  // The old code and the new are coloured apart: together they may open a bracket or a string twice.
  const versions = [lines.filter(isKept)];
  if (lines.some(({ change }) => change === "removed")) {
    versions.unshift(lines.filter(({ change }) => !change || change === "removed"));
  }
  const runs = new Map<FenceLine, TokenRun[]>();
  for (const version of versions) {
    const coloured = await colour(joinLines(version), grammar);
    for (const [index, line] of version.entries()) runs.set(line, coloured[index]);
  }
  return lines.map((line) => {
    const { text, change, isMarked, number } = line;
    const look = grammar === "diff" ? changeOf(text) : change === "header" && change;
    return {
      tagName: change ? TAGS[change] : isMarked || marked.has(number) ? "mark" : "span",
      className: look ? [`is-${look}`] : [],
      properties: isKept(line) ? {} : { dataOmitted: "" },
      runs: runs.get(line) ?? [{ text }],
    };
  });
}
