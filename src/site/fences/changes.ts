// Reads the diff marks of a fence, and gives the code that is left once they are applied.
import { type FenceOptions, fenceOptions } from "./options.ts";

export interface FenceLine {
  /** Without its mark. */
  text: string;
  /** A `header` is a patch's `@@ … @@` or file name. */
  change?: "added" | "removed" | "header";
  isMarked?: boolean;
  /** Which line of the fence this is, counted from 1. */
  number: number;
}

/** Shiki's notation at the end of a comment: `// [!code ++]`, `# why [!code --:3]`. */
const NOTATION = /\[!code (\+\+|--|highlight|hl)(?::(\d+))?\]\s*(\*\/|-->|\*\/\})?\s*$/;
const EMPTY_COMMENT = /(\/\/|#|--|;|%|\{?\/\*|<!--)$/;
const HAS_COMMENT = /\/\/|#|--|\/\*/;
const HEADER = /^(@@.*@@|(\+\+\+|---) \S|diff --git |index [\da-f]+\.\.|\\ No newline)/;
const SIGNS: Record<string, FenceLine["change"]> = { "+": "added", "-": "removed" };

/** The lines that a fence shows. */
export function fenceLines(text: string, { grammar, hasSigns }: FenceOptions): FenceLine[] {
  const lines = text.split("\n").map((text, index): FenceLine => ({ text, number: index + 1 }));
  if (hasSigns) return withoutSigns(lines);
  // In these, the notation is being shown and not used.
  const isQuoted = !grammar || /^(md|mdx|markdown|diff)$/.test(grammar);
  return isQuoted || !text.includes("[!code ") ? lines : withoutNotation(lines);
}

export const isKept = ({ change }: FenceLine): boolean => !change || change === "added";

/** The lines of the code after the change, which is what is copied and run. */
export function keptLines(text: string, info: string): FenceLine[] {
  return fenceLines(text, fenceOptions(info, 1)).filter(isKept);
}

export const joinLines = (lines: FenceLine[]): string => lines.map(({ text }) => text).join("\n");

/** A fence that folds by itself hides no change, and no line that a comment marks. */
export function previewOf(lines: FenceLine[], { preview }: FenceOptions): number | undefined {
  if (!preview) return preview;
  const wanted = lines.findLastIndex(({ change, isMarked }) => change || isMarked) + 3;
  return wanted <= preview ? preview : lines.length - wanted > 5 ? wanted : undefined;
}

/** What a line of a patch does. A plain `diff` fence keeps its signs. */
export function changeOf(line: string): FenceLine["change"] {
  return HEADER.test(line) ? "header" : SIGNS[line[0]];
}

function withoutNotation(lines: FenceLine[]): FenceLine[] {
  let pending = { word: "", count: 0 };
  return lines.flatMap((line) => {
    const found = NOTATION.exec(line.text.slice(-80));
    const before = found ? line.text.slice(0, -found[0].length).trimEnd() : "";
    let { text } = line;
    if (found && (EMPTY_COMMENT.test(before) || HAS_COMMENT.test(before))) {
      pending = { word: found[1], count: Number(found[2] ?? 1) };
      const bare = before.replace(EMPTY_COMMENT, "");
      text = (bare === before ? `${before} ${found[3] ?? ""}` : bare).trimEnd();
      // Alone on its line, it speaks of those below.
      if (!text) return [];
    }
    if (pending.count-- <= 0) return line;
    const change = SIGNS[pending.word[0]];
    return { ...line, text, change, isMarked: !change };
  });
}

const indentOf = (text: string): number => text.search(/\S|$/);

/**
 * In a true patch every line has a column for its sign. By hand, people leave the other lines where
 * they are, and put the sign before a line, before it with a space, or over its first space.
 */
function withoutSigns(typed: FenceLine[]): FenceLine[] {
  const lines = typed.map((line) => ({ ...line, change: changeOf(line.text) }));
  const isSigned = ({ change }: FenceLine): boolean => change === "added" || change === "removed";
  const code = lines.filter(({ text, change }) => change !== "header" && text.trim());
  const context = code.filter((line) => !isSigned(line));
  const signed = lines.filter(isSigned);
  if (context.every(({ text }) => text.startsWith(" "))) {
    const hasGap = code.every(({ text }) => /^.( |$)/.test(text));
    const least = code.reduce(
      (least, { text }) => (text.length > 1 ? Math.min(least, indentOf(text.slice(1))) : least),
      Infinity,
    );
    const width = hasGap && least % 2 === 1 ? 2 : 1;
    for (const line of lines) if (line.change !== "header") line.text = line.text.slice(width);
    return lines;
  }

  const step = context.some(({ text }) => indentOf(text) % 4 === 2) ? 2 : 4;
  const readings = [
    (text: string): string => text.slice(1),
    (text: string): string => text.replace(/^. ?/, ""),
    (text: string): string => text.replace(/^.(?= )/, " ").replace(/^[+-]/, ""),
  ];
  /** How ill the indents of a reading go with those of the lines above them. */
  const misfit = (read: (text: string) => string): number => {
    let expected = 0;
    let sum = 0;
    for (const line of code) {
      const text = isSigned(line) ? read(line.text) : line.text;
      const spaces = text.search(/[^ ]|$/);
      if (!text.trim()) continue;
      if (isSigned(line)) sum += (spaces % step ? 1000 : 0) + Math.abs(spaces - expected);
      expected = spaces + (/[{:(]\s*$/.test(text.slice(-20)) ? step : 0);
    }
    return sum;
  };
  const [best] = readings.toSorted((a, b) => misfit(a) - misfit(b));
  for (const line of signed) line.text = best(line.text);
  return lines;
}
