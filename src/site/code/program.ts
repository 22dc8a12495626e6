import { cut, type SourceFile, type SourceLine } from "./cut.ts";
import { statementEnd } from "./statement.ts";

/** A whole program's lines, without what a TypeScript solver declares only to report steps. */
export function programLines(file: SourceFile): SourceLine[] {
  const { lines } = cut(file);
  if (file.language !== "ts") return lines;

  const events = file.text.match(/\bstep = reporter<(\w+)>/)?.[1] ?? "Events";
  const forSteps = new RegExp(
    `^(export )?(const step = reporter\\b|(type|interface) ${events}\\b)`,
  );
  const code = without(lines, (statement) => forSteps.test(statement));

  const body = without(code, (statement) => statement.startsWith("import "));
  const words = new Set(
    body.flatMap(({ text, step }) => (step || isComment(text) ? [] : text.split(/[^\w$]+/))),
  );
  return without(code, (statement) => {
    const names = statement
      .match(/^import (?:type )?\{([^}]*)\}/)?.[1]
      .match(/[\w$]+(?=\s*(,|$))/g);
    return names?.every((name) => !words.has(name)) ?? false;
  });
}

function isComment(text: string): boolean {
  return /^\s*(\/\/|\/?\*)/.test(text);
}

/** Drops the top-level declarations that `unwanted` picks, with the comments just above them. */
function without(lines: SourceLine[], unwanted: (statement: string) => boolean): SourceLine[] {
  const texts = lines.map(({ text }) => text);
  const kept: SourceLine[] = [];
  for (let at = 0; at < lines.length; at++) {
    const end = /^\w/.test(texts[at]) ? statementEnd(texts, at) : -1;
    if (end < 0 || !unwanted(texts.slice(at, end + 1).join("\n"))) {
      kept.push(lines[at]);
      continue;
    }
    while (isComment(kept.at(-1)?.text ?? "")) kept.pop();
    at = end;
  }
  return kept;
}
