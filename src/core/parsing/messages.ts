import { legalValues } from "../formats/cells.ts";
import {
  type Cells,
  isRange,
  isTyped,
  type NumberField,
  type Range,
  type Value,
} from "../formats/values.ts";
import { particle } from "../particle.ts";
import { counted, grouped, type Language, say, type Text } from "../text.ts";

/** Why a text was not read. Thrown inside the parser, and returned by it. */
export class ParseFailure {
  line?: number;
  message: Text;
  constructor(line: number | undefined, en: string, ko: string) {
    this.line = line;
    this.message = { en, ko };
  }
}

export type Labelled = Pick<NumberField, "label">;

/** What a size counts. */
export type Unit = "row" | "number" | "character";
const UNITS = { row: "행이", number: "숫자가", character: "문자가" };

/** A message that opens with its line. */
export function at(line: number, en: string, ko: string): ParseFailure {
  return new ParseFailure(line, `Line ${line} ${en}`, `${line}번째 줄${ko}`);
}

export function quoted(token: string): string {
  return `“${token.replace(/^(.{10}).+/su, "$1…").replace(/\p{C}/gu, "�")}”`;
}

function labels(fields: Labelled[], language: Language): string {
  return fields.map((field) => say(field.label, language)).join(", ");
}

function allowed(cells: Cells, language: Language): string {
  if (isTyped(cells)) return say(cells.allowed, language);
  if (isRange(cells)) {
    const { min, max } = cells;
    return language === "en"
      ? `a whole number from ${min} to ${max}`
      : `${min} 이상 ${max} 이하의 정수`;
  }
  const values = legalValues(cells);
  const listed = values.join(typeof values[0] === "string" ? " " : ", ");
  return language === "en" ? `one of ${listed}` : `${listed} 중 하나`;
}

export function empty(): ParseFailure {
  return new ParseFailure(
    undefined,
    "The input has no data. Type or paste an input.",
    "입력에 데이터가 없습니다. 입력을 쓰거나 붙여 넣어 주세요.",
  );
}

export function overLimit(limit: number): ParseFailure {
  return new ParseFailure(
    undefined,
    `The text is over ${grouped(limit)} characters, more than any input of this problem needs. Give just one input, within the limits.`,
    `글자 수가 ${grouped(limit)}자를 넘어 이 문제의 입력으로는 너무 깁니다. 제한에 맞는 입력 하나만 넣어 주세요.`,
  );
}

export function unbalanced(line: number): ParseFailure {
  return at(
    line,
    "has a bracket with no partner. Add the other one, or remove it.",
    "에 짝이 없는 괄호가 있습니다. 짝을 맞추거나 지워 주세요.",
  );
}

export function noFirstLine(line: number, fields: Labelled[], example?: string): ParseFailure {
  return at(
    line,
    `looks like data, so the first line (${labels(fields, "en")}) is missing. Add ${example ? `“${example}”` : "it"} above.`,
    `부터 바로 데이터가 나오고 첫 줄(${labels(fields, "ko")})이 빠져 있습니다. 맨 위에 ${example ? particle(`“${example}”`, "을/를") : "첫 줄을"} 추가해 주세요.`,
  );
}

export function wrongFields(line: number, found: number, fields: Labelled[]): ParseFailure {
  const gap = fields.length - found;
  return at(
    line,
    `has ${counted(found, "value")}, but it should have ${fields.length} (${labels(fields, "en")}). ${addOrRemove(gap)}.`,
    `에는 값이 ${fields.length}개(${labels(fields, "ko")}) 있어야 하는데 ${grouped(found)}개가 있습니다. ${addOrRemoveKo(gap)} 주세요.`,
  );
}

/** A lone line with more than the sizes, whose count of values fits no whole input. */
export function crowdedLine(line: number, found: number, fields: Labelled[]): ParseFailure {
  return at(
    line,
    `has ${counted(found, "value")}, which do not make a whole input. Keep ${fields.length} there (${labels(fields, "en")}), and put each row on its own line below.`,
    `의 값 ${grouped(found)}개로는 온전한 입력이 되지 않습니다. 첫 줄에는 ${fields.length}개(${labels(fields, "ko")})만 쓰고, 그 아래에 한 줄에 한 행씩 적어 주세요.`,
  );
}

export function endsEarly(line: number, fields?: Labelled[]): ParseFailure {
  const what = (language: Language): string => (fields ? ` (${labels(fields, language)})` : "");
  return at(
    line,
    `ends the input, but a line of values${what("en")} should follow. Add it below.`,
    `에서 입력이 끝나지만 값을 적은 줄${what("ko").trim()}이 더 있어야 합니다. 아래에 추가해 주세요.`,
  );
}

export function leftOver(line: number, token: string): ParseFailure {
  return at(
    line,
    `has ${quoted(token)} after the end of the input. Remove everything from there on.`,
    `의 ${quoted(token)}부터는 입력이 끝난 뒤의 내용입니다. 여기부터 끝까지 지워 주세요.`,
  );
}

export function notAllowed(line: number, token: string, cells: Cells, label?: Text): ParseFailure {
  const hasComma = /\d,\d/.test(token);
  return at(
    line,
    `has ${quoted(token)}${label ? ` for ${say(label, "en")}` : ""}, which is not allowed. Use ${allowed(cells, "en")}${hasComma ? ", with no comma inside it" : ""}.`,
    `의 ${label ? `${say(label, "ko")} ` : ""}${particle(quoted(token), "은/는")} 쓸 수 없는 값입니다. ${hasComma ? "쉼표 없이 " : ""}${allowed(cells, "ko")}로 바꿔 주세요.`,
  );
}

export function addOrRemove(gap: number): string {
  return `${gap > 0 ? "Add" : "Remove"} ${Math.abs(gap) === 1 ? "one" : grouped(Math.abs(gap))}`;
}

export function addOrRemoveKo(gap: number): string {
  return `${grouped(Math.abs(gap))}개를 ${gap > 0 ? "추가해" : "삭제해"}`;
}

/** `stated`: the first line gave the size. Otherwise the rows themselves did. */
export function wrongLength(
  line: number,
  unit: Unit,
  found: number,
  wanted: number,
  stated: boolean,
): ParseFailure {
  const gap = wanted - found;
  return at(
    line,
    `has ${counted(found, unit)}, but ${stated ? "the first line says that it should have" : "it should have"} ${wanted}${stated ? "" : " to fit the other rows"}. ${addOrRemove(gap)}${stated ? ", or change the size" : ""}.`,
    `에 ${UNITS[unit]} ${grouped(found)}개 있는데, ${stated ? "첫 줄에 따르면" : "다른 행에 맞추려면"} ${wanted}개여야 합니다. ${stated ? addOrRemoveKo(gap).replace(/해$/, "하거나 크기를 바꿔") : addOrRemoveKo(gap)} 주세요.`,
  );
}

export function wrongRows(line: number, found: number, wanted: number): ParseFailure {
  const gap = wanted - found;
  return at(
    line,
    `${gap > 0 ? `ends the input after ${counted(found, "row")}` : "has an extra row"}, but the first line says that there should be ${counted(wanted, "row")}. ${addOrRemove(gap)}, or change the size.`,
    `${gap > 0 ? `까지 행이 ${found}개뿐인데` : `에 ${wanted + 1}번째 행이 있는데`}, 첫 줄에 따르면 행은 ${wanted}개여야 합니다. ${addOrRemoveKo(gap).replace(/해$/, "하거나")} 크기를 바꿔 주세요.`,
  );
}

export function tooMany(line: number, unit: Unit, found: number, { max }: Range): ParseFailure {
  return at(
    line,
    `${unit === "row" ? "starts a grid of" : "has"} ${counted(found, unit)}, but the limit is ${max}. ${addOrRemove(max - found)}.`,
    `${unit === "row" ? "부터" : "에"} ${UNITS[unit]} ${grouped(found)}개 있는데, 최대 ${max}개까지 쓸 수 있습니다. ${addOrRemoveKo(max - found)} 주세요.`,
  );
}

export function tooLarge(line: number, token: string, { label, max }: NumberField): ParseFailure {
  return at(
    line,
    `has ${quoted(token)} for ${say(label, "en")}, but the limit is ${max}. Use ${max} or less.`,
    `의 ${say(label, "ko")} ${particle(quoted(token), "은/는")} 최댓값 ${particle(max, "을/를")} 넘습니다. ${max} 이하로 바꿔 주세요.`,
  );
}

export function belowContest(value: number, { min, label }: Range & { label?: Text }): Text {
  return {
    en: `The contest gives at least ${min} for ${say(label ?? "the size", "en")}; this input has ${value}.`,
    ko: `원래 문제에서 ${particle(say(label ?? "크기", "ko"), "은/는")} ${min} 이상이지만, 이 입력에서는 ${value}입니다.`,
  };
}

export function outsideContest(line: number, value: Value): Text {
  return at(
    line,
    `has ${value}, which the contest never gives.`,
    `의 ${particle(`${value}`, "은/는")} 원래 문제에서는 주어지지 않는 값입니다.`,
  ).message;
}
