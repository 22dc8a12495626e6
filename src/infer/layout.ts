// A layout says where an input's lines and tokens lie. It has no names, types or limits.

export interface Token {
  text: string;
  /** Its offset in the sample. */
  start: number;
  /** It is a string literal, whatever it holds. */
  isString?: boolean;
}

export interface Line extends Token {
  tokens: Token[];
}

/** How a size follows from the earlier numbers `X` and `Y`. */
export const FORMULAS = {
  X: (x: number): number => x,
  "X - 1": (x: number): number => x - 1,
  "X + 1": (x: number): number => x + 1,
  "X - 2": (x: number): number => x - 2,
  "2 * X": (x: number): number => 2 * x,
  "X + Y": (x: number, y: number): number => x + y,
  "X * Y": (x: number, y: number): number => x * y,
};

export type Extent =
  | { kind: "fixed"; count: number }
  /** `of` has the places of `X` and `Y` in the scope. */
  | { kind: "size"; formula: keyof typeof FORMULAS; of: number[] }
  /** The text decides: to the end of the line, of the input, or to the line `until`. */
  | { kind: "open"; until?: string };

export interface Table {
  kind: "table";
  rows: Extent;
  /** What a row is made of. A `command` is a keyword and as many tokens as that keyword takes. */
  unit: "token" | "character" | "command";
  width: Extent;
}

export type Section =
  /** One line of named values, which join the scope. */
  { kind: "values"; count: number } | Table | { kind: "cases"; rows: Extent; layout: Layout };

export type Layout = readonly Section[];

/** The lines that one section took. For cases, `lines` is empty. */
export interface Block {
  section: Section;
  lines: Line[];
  cases: Reading[];
}

/** One sample, or one case, as far as a layout has read it. */
export interface Reading {
  blocks: Block[];
  /** The named values so far. */
  scope: Token[];
  /** The index of the next line. */
  next: number;
}

export const ONE: Extent = { kind: "fixed", count: 1 };
export const OPEN: Extent = { kind: "open" };

export const isOne = (extent: Extent): boolean => extent.kind === "fixed" && extent.count === 1;
export const isWhole = (text: string): boolean => /^(0|-?[1-9]\d*)$/.test(text);
export const isNumeric = ({ text, isString }: Token): boolean =>
  !isString && /^-?\d+(\.\d+)?$/.test(text);

export function linesOf(sample: string): Line[] {
  return [...sample.trimEnd().matchAll(/^.*$/gm)].map(({ 0: text, index: start }) => ({
    text: text.trimEnd(),
    start,
    tokens: [...text.matchAll(/\S+/g)].map((word) => ({
      text: word[0],
      start: start + word.index,
    })),
  }));
}

/** The sample with another text in a token's place. */
export function replaced(sample: string, { text, start }: Token, other: string): string {
  return sample.slice(0, start) + other + sample.slice(start + text.length);
}

/** Nothing if the text decides, and NaN if the scope has no whole number there. */
export function countOf(extent: Extent, scope: Token[]): number | undefined {
  if (extent.kind === "open") return undefined;
  if (extent.kind === "fixed") return extent.count;
  const [x, y] = extent.of.map((at) => (isWhole(scope[at].text) ? Number(scope[at].text) : NaN));
  return FORMULAS[extent.formula](x, y);
}

export const extentsOf = (section: Section): Extent[] =>
  section.kind === "values" ? [] : [section.rows, ...("width" in section ? [section.width] : [])];

/** Whether the named value at this place in the scope is in a size. */
export const isSize = (layout: Layout, at: number): boolean =>
  layout.flatMap(extentsOf).some((extent) => extent.kind === "size" && extent.of.includes(at));

function fits({ unit, width }: Table, line: Line, scope: Token[]): boolean {
  const length = unit === "character" ? line.text.length : line.tokens.length;
  return length > 0 && length === (countOf(width, scope) ?? length);
}

/** The reading with one more section, or nothing if the lines do not fit it. */
export function take(section: Section, lines: Line[], before: Reading): Reading | undefined {
  const block: Block = { section, lines: [], cases: [] };
  const after = { ...before, blocks: [...before.blocks, block] };
  if (section.kind === "values") {
    const line = lines[after.next++];
    if (line?.tokens.length !== section.count) return undefined;
    block.lines.push(line);
    return { ...after, scope: [...after.scope, ...line.tokens] };
  }
  const count = countOf(section.rows, before.scope);
  const until = section.rows.kind === "open" ? section.rows.until : undefined;
  if (count !== undefined && !(count >= 0)) return undefined;
  for (let taken = 0; taken !== count; taken++) {
    const line = lines[after.next];
    if (!line) return count === undefined && until === undefined && taken ? after : undefined;
    if (line.text === until) return { ...after, next: after.next + 1 };
    if (section.kind === "cases") {
      const inner = read(section.layout, lines, after.next);
      if (!inner) return undefined;
      block.cases.push(inner);
      after.next = inner.next;
    } else {
      if (!fits(section, line, before.scope)) return undefined;
      block.lines.push(line);
      after.next++;
    }
  }
  return after;
}

export function read(layout: Layout, lines: Line[], next = 0): Reading | undefined {
  return layout.reduce<Reading | undefined>(
    (reading, section) => reading && take(section, lines, reading),
    { blocks: [], scope: [], next },
  );
}
