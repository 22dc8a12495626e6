import { localized } from "../core/messages.ts";
import { type ListedLanguage, solverLanguage } from "../languages/registry.ts";
import { statementEnd } from "./statement.ts";

export interface SourceFile {
  /** From the project's root, as errors show it. */
  path: string;
  language: ListedLanguage;
  text: string;
}

/** A line of code, or a step in the place where its statement stood. */
export interface SourceLine {
  text: string;
  /** Counted from 0 in the file. */
  index: number;
  /** Only on a step. `step(found ? "hit" : "miss", …)` has two names. */
  step?: string[];
}

export interface Region {
  name: string;
  file: SourceFile;
  /** Where it opens, as `path:line`. */
  place: string;
  lines: SourceLine[];
  /** Its first line in the file and the one after its last, counted from 0. */
  span: [number, number];
}

export function nameOf({ path }: SourceFile): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** A file's lines, the same whichever editor saved it. */
export function linesOf(text: string): string[] {
  return text
    .replace(/^\uFEFF/, "")
    .split(/\r\n?|\n/)
    .map((line) => (line.includes("\t") ? withoutTabs(line) : line).trimEnd());
}

function withoutTabs(line: string): string {
  return line.replace(/^\s+/, (lead) => lead.replaceAll("\t", "    "));
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

/** Takes the markers out of a file, and gives its lines and the regions that they marked. */
export function cut(file: SourceFile): { lines: SourceLine[]; regions: Region[] } {
  const { comment } = file.language;
  const callsStep = file.language === solverLanguage;
  const marker = new RegExp(`^\\s*${comment}\\s*(?:(region|step):\\s*(.*)|(endregion)\\b.*)$`);
  const texts = linesOf(file.text);
  const lines: SourceLine[] = [];
  const regions: Region[] = [];
  const open: Region[] = [];

  for (let index = 0; index < texts.length; index++) {
    const line: SourceLine = { text: texts[index], index };
    const place = `${file.path}:${index + 1}`;
    const [, kind, name, end] = line.text.match(marker) ?? [];
    if (kind && !/^[\p{L}\p{N}_.-]+$/u.test(name)) {
      throw new Error(
        localized({
          en: `${place}: "${name}" cannot name a ${kind}. Use one word of letters, digits and hyphens.`,
          ko: `${place}: "${name}" 이름은 ${kind}에 쓸 수 없습니다. 글자, 숫자, 하이픈으로 된 한 단어를 쓰세요.`,
        }),
      );
    }
    if (kind === "region") {
      const region: Region = { name, file, place, lines: [], span: [index + 1, index + 1] };
      regions.push(region);
      open.push(region);
      continue;
    }
    if (end) {
      const closed = open.pop();
      if (closed) {
        closed.span[1] = index;
        continue;
      }
      throw new Error(
        localized({
          en: `${place}: this "endregion" closes nothing. Remove it, or add "${comment} region: name" above.`,
          ko: `${place}: 이 "endregion"과 짝이 되는 영역이 없습니다. 이 줄을 지우거나, 위에 "${comment} region: 이름" 줄을 추가하세요.`,
        }),
      );
    }
    if (kind === "step") {
      line.step = [name];
    } else if (callsStep && /^\s*step\(/.test(line.text)) {
      const last = statementEnd(texts, index);
      line.step = stepNames(texts.slice(index, last + 1).join(" "));
      if (line.step) index = last;
    } else if (callsStep && open.length > 0 && /^[^/]*\sstep\("/.test(line.text)) {
      throw new Error(
        localized({
          en: `${place}: this step shares its line with other code, so a listing cannot leave it out. Give it a line of its own, in braces if it follows an "if".`,
          ko: `${place}: step 호출이 다른 코드와 한 줄에 있어서, 코드를 보여 줄 때 뺄 수 없습니다. 한 줄에 따로 적으세요. "if" 뒤라면 중괄호로 감싸세요.`,
        }),
      );
    }
    lines.push(line);
    for (const region of open) region.lines.push(line);
  }

  const unclosed = open.at(-1);
  if (unclosed) {
    throw new Error(
      localized({
        en: `${unclosed.place}: region "${unclosed.name}" is never closed. Add "${comment} endregion" after its last line.`,
        ko: `${unclosed.place}: "${unclosed.name}" 영역이 닫히지 않았습니다. 영역의 마지막 줄 뒤에 "${comment} endregion" 줄을 추가하세요.`,
      }),
    );
  }
  return { lines, regions };
}

function stepNames(call: string): string[] | undefined {
  const firstArgument = call.split(",")[0];
  const names = [...firstArgument.matchAll(/[(?:]\s*["']([^"']+)["']/g)].map((match) => match[1]);
  return names.length > 0 ? names : undefined;
}
