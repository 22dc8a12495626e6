import { Failure } from "../../core/failure.ts";
import { localized } from "../../core/messages.ts";
import { cut, indentOf, linesOf, nameOf, type SourceFile } from "../cut.ts";
import { statementEnd } from "../statement.ts";
import type { Edit, Hunk, HunkLine } from "./parse.ts";

const BLANK_OR_STEP_MARKER = /^\s*(|(\/\/|#)\s*step:.*)$/;

/** Lines that a hunk need not quote: blank ones and steps, which differ between languages. */
function optionalLines(source: string[]): boolean[] {
  const isOptional = source.map((line) => BLANK_OR_STEP_MARKER.test(line));
  for (const [at, line] of source.entries()) {
    if (/^\s*step\(/.test(line)) isOptional.fill(true, at, statementEnd(source, at) + 1);
  }
  return isOptional;
}

const isQuoted = ({ sign, text }: HunkLine): boolean => sign !== "+" && text !== "";

/** Each place that has the quoted lines, as the line of `source` for each of them. */
function matchesOf(source: string[], quoted: string[]): number[][] {
  const isOptional = optionalLines(source);
  return source.flatMap((_, start) => {
    const found: number[] = [];
    for (let at = start; at < source.length && found.length < quoted.length; at++) {
      if (source[at].trim() === quoted[found.length]) found.push(at);
      else if (found.length === 0 || !isOptional[at]) break;
    }
    return found.length === quoted.length ? [found] : [];
  });
}

function shifted(text: string, by: number): string {
  return text && " ".repeat(Math.max(0, indentOf(text) + by)) + text.trimStart();
}

/** An added line is indented from the quoted line before it, so one hunk suits several files. */
function rewritten(source: string[], lines: HunkLine[], found: number[]): string[] {
  const quoted = lines.filter(isQuoted);
  const result = source.slice(0, found[0]);
  let next = found[0];
  let seen = 0;
  for (const [index, line] of lines.entries()) {
    const last = Math.max(0, seen - 1);
    if (line.sign === "+") {
      result.push(shifted(line.text, indentOf(source[found[last]]) - indentOf(quoted[last].text)));
    } else if (isQuoted(line)) {
      const at = found[seen++];
      // A step between two removed lines goes with them.
      const isBetweenRemoved = line.sign === "-" && lines[index - 1]?.sign === "-";
      if (!isBetweenRemoved) result.push(...source.slice(next, at));
      if (line.sign === " ") result.push(source[at]);
      next = at + 1;
    }
  }
  return [...result, ...source.slice(next)];
}

/** The lines that a hunk may change: those between its region's markers, or else all. */
function spanOf(file: SourceFile, { region, place }: Hunk, length: number): [number, number] {
  if (!region) return [0, length];
  const span = cut(file).regions.find(({ name }) => name === region)?.span;
  if (span) return span;
  throw new Failure(
    localized({
      en: `${place}: ${file.path} has no region "${region}". Name one that it has.`,
      ko: `${place}: ${file.path}에는 "${region}" 영역이 없습니다. 그 파일에 있는 영역을 적으세요.`,
    }),
  );
}

function withHunk(file: SourceFile, hunk: Hunk, name: string): SourceFile {
  const all = linesOf(file.text);
  const [from, to] = spanOf(file, hunk, all.length);
  const source = all.slice(from, to);
  const replacing = (lines: string[]): SourceFile => ({
    ...file,
    text: all.toSpliced(from, to - from, ...lines).join("\n"),
  });

  const quoted = hunk.lines.filter(isQuoted).map(({ text }) => text.trim());
  if (quoted.length === 0 && hunk.region) {
    const by = indentOf(source[0] ?? "") - indentOf(hunk.lines[0].text);
    return replacing(hunk.lines.map(({ text }) => shifted(text, by)));
  }
  if (quoted.length === 0) {
    throw new Failure(
      localized({
        en: `${hunk.place}: nothing says where these lines go. Quote the line before them.`,
        ko: `${hunk.place}: 이 줄들을 어디에 넣을지 알 수 없습니다. 바로 앞에 올 줄을 함께 적으세요.`,
      }),
    );
  }
  const matches = matchesOf(source, quoted);
  if (matches.length === 1) return replacing(rewritten(source, hunk.lines, matches[0]));

  const missing = quoted.find((line) => !source.some((each) => each.trim() === line));
  const places = matches.map(([at]) => from + at + 1).join(", ");
  const where = localized(
    hunk.region
      ? { en: `its region "${hunk.region}"`, ko: `"${hunk.region}" 영역` }
      : { en: "it", ko: "파일" },
  );
  const cause = matches.length
    ? {
        en: `${where} has these lines ${matches.length} times, at lines ${places}. Quote a line next to the one that you mean`,
        ko: `${where}에 같은 줄이 ${matches.length}번 나옵니다(${places}번째 줄). 바꾸려는 줄의 앞이나 뒤에 있는 줄도 함께 적으세요`,
      }
    : {
        en: `${where} ${missing ? `has no line "${missing}"` : "does not have these lines in a row"}. Quote the lines as they are now`,
        ko: `${where}에 ${missing ? `"${missing}" 줄이 없습니다` : "이 줄들이 연달아 나오지 않습니다"}. 지금 파일에 있는 그대로 옮겨 적으세요`,
      };
  throw new Failure(
    localized({
      en: `${hunk.place}: the edit "${name}" does not apply to ${file.path}: ${cause.en}.`,
      ko: `${hunk.place}: "${name}" 수정을 ${file.path}에 적용할 수 없습니다. ${cause.ko}.`,
    }),
  );
}

/** A file of the folder after an edit. A file that the edit does not name comes back as it is. */
export function applyEdit(file: SourceFile, edit: Edit): SourceFile {
  return edit.hunks
    .filter(({ files }) => files.includes(nameOf(file)))
    .reduce(
      (before, hunk) => withHunk(before, hunk, edit.name),
      edit.base ? applyEdit(file, edit.base) : file,
    );
}
