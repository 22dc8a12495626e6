// Finds every plausible layout that reads all the samples to their ends, simplest first.
import {
  countOf,
  type Extent,
  FORMULAS,
  isNumeric,
  isOne,
  isSize,
  type Layout,
  type Line,
  ONE,
  OPEN,
  type Reading,
  read,
  type Section,
  type Table,
  take,
} from "./layout.ts";

export interface Candidate {
  layout: Layout;
  /** How unlikely it is. A plain section costs 1. */
  cost: number;
  /** One for each sample. */
  readings: Reading[];
}

/** A costlier layout gets no further section. */
const MOST_COST = 6.5;
/** The most values on a line that each get a name. */
const MOST_NAMED = 8;
/** The search keeps this many layouts that end at any one line. */
const BEAM = 12;
/** It keeps this many ways to write any one size. */
const SPELLINGS = 3;
const END_LINE = /^((0|-1)( \2)*|[^\w\s]{1,5}|end\w*|eoi|quit|stop|exit)$/i;

const FORMULA_COSTS: Record<keyof typeof FORMULAS, number> = {
  X: 0,
  "X - 1": 0.4,
  "X + 1": 0.9,
  "X - 2": 1,
  "2 * X": 0.9,
  "X + Y": 0.9,
  "X * Y": 0.8,
};

function sizesIn({ scope }: Reading): Extent[] {
  const places = [...scope.keys()].slice(0, MOST_NAMED);
  const all = (Object.keys(FORMULAS) as (keyof typeof FORMULAS)[]).flatMap((formula) =>
    places.flatMap((x): Extent[] => {
      const others = formula.includes("Y") ? places.slice(x + 1).map((y) => [y]) : [[]];
      return others.map((rest) => ({ kind: "size", formula, of: [x, ...rest] }));
    }),
  );
  return [...Map.groupBy(all, (size) => countOf(size, scope)).values()].flatMap((equal) =>
    equal.sort((a, b) => extentCost(a) - extentCost(b)).slice(0, SPELLINGS),
  );
}

function openEnds(lines: Line[]): Extent[] {
  const until = lines[lines.length - 1].text;
  return END_LINE.test(until) ? [{ kind: "open", until }, OPEN] : [OPEN];
}

/** The sections that might begin at the next line. `take` tells which of them do. */
function* sectionsAt(lines: Line[], reading: Reading, isCase: boolean): Generator<Section> {
  const { text, tokens } = lines[reading.next];
  if (tokens.length > 0 && tokens.length <= MOST_NAMED) {
    yield { kind: "values", count: tokens.length };
  }
  const sizes = sizesIn(reading);
  const other = lines.slice(reading.next).findIndex((line) => line.tokens.length !== tokens.length);
  const alike = other < 0 ? lines.length - reading.next : other;
  const fitting = sizes.filter(
    (size) => Number(countOf(size, reading.scope)) <= lines.length - reading.next,
  );
  const heights = [ONE, ...fitting, ...(isCase ? [] : openEnds(lines))];
  if (alike > 2) heights.push({ kind: "fixed", count: alike });
  for (const unit of ["token", "character", "command"] as const) {
    const count = unit === "character" ? text.length : tokens.length;
    const widths: Extent[] =
      unit === "command" ? [OPEN] : [...sizes, { kind: "fixed", count }, OPEN];
    for (const width of widths) {
      if ((countOf(width, reading.scope) ?? count) !== count) continue;
      for (const rows of heights) yield { kind: "table", rows, unit, width };
    }
  }
}

/** Each line begins with one of a few keywords, which always takes the same number of values. */
export function areCommands(lines: Line[]): boolean {
  if (lines.some(({ tokens }) => tokens.length === 0)) return false;
  const lengths = new Map(lines.map(({ tokens }) => [tokens[0].text, tokens.length]));
  return (
    lines.every(({ tokens }) => tokens.length === lengths.get(tokens[0].text)) &&
    (lengths.size < lines.length || new Set(lengths.values()).size > 1) &&
    [/^[\p{L}_]+$/u, /^[1-9]$/].some((kind) => [...lengths.keys()].every((key) => kind.test(key)))
  );
}

/** Each line is a count and then that many items. */
function startsWithCounts(lines: Line[]): boolean {
  return lines.every(({ tokens }) => tokens[0].text === `${tokens.length - 1}`);
}

function rowCost({ rows, unit, width }: Table, lines: Line[]): number {
  const tokens = lines.flatMap((line) => line.tokens);
  const hasWords = !tokens.every(isNumeric);
  const hasSpaces = tokens.length > lines.length;
  if (unit === "command") {
    // Lines of one length are rows, with the keyword as a column.
    const isRagged = lines.some((line) => line.tokens.length !== lines[0].tokens.length);
    if (!isRagged || isOne(rows) || !areCommands(lines) || startsWithCounts(lines)) return Infinity;
    if (!isNumeric(tokens[0])) return 0.2;
    // Numbers that never repeat are the rows' own numbers.
    return new Set(lines.map((line) => line.tokens[0].text)).size < lines.length ? 0.8 : Infinity;
  }
  if (unit === "character") {
    // Lines of numbers among sentences are counts, which a random sentence would not keep to.
    const areSentences = hasSpaces && !lines.some((line) => line.tokens.every(isNumeric));
    if (width.kind === "open") return areSentences ? 1.2 : Infinity;
    const longest = Math.max(...lines.map(({ text }) => text.length));
    if (hasSpaces || (longest < 2 && !hasWords)) return Infinity;
    if (width.kind === "size") return hasWords || longest > 2 ? -0.1 : 0.4;
    return isOne(rows) || longest < 4 || lines.length < 3 ? Infinity : 0.6;
  }
  if (width.kind === "size") return hasSpaces ? 0 : 0.5;
  if (width.kind === "open") {
    // No format has rows of different lengths, or a count and its items on one line.
    const isCounted = lines.length > 1 && startsWithCounts(lines);
    return isOne(rows) && hasSpaces && !isCounted ? 1.3 : Infinity;
  }
  if (isOne(rows)) return width.count > MOST_NAMED ? 1 : Infinity;
  return width.count <= 3 ? 0 : 0.3;
}

function extentCost(extent: Extent): number {
  if (extent.kind !== "size") return 0;
  return FORMULA_COSTS[extent.formula] + extent.of[0] / 100;
}

function heightCost(rows: Extent): number {
  if (rows.kind === "size") return extentCost(rows);
  if (rows.kind === "open") return rows.until === undefined ? 1.3 : 0.4;
  return isOne(rows) ? 0 : 1.2;
}

/** The cost of a section, from what it took in each of the readings. */
function costOf(readings: Reading[], at: number): number {
  const { section } = readings[0].blocks[at];
  const lines = readings.flatMap(({ blocks }) => blocks[at].lines);
  if (section.kind === "values") {
    const words = lines[0].tokens.filter((token) => !isNumeric(token)).length;
    const many = 0.2 * Math.max(0, section.count - (at === 0 ? 4 : 2));
    return 1 + many + (words > 2 ? 1.5 : 0);
  }
  if (section.kind === "cases") {
    const cases = readings.flatMap(({ blocks }) => blocks[at].cases);
    const inner = cases.length
      ? section.layout.map((_, place) => costOf(cases, place))
      : [Infinity];
    return inner.reduce((sum, cost) => sum + cost, 0.5 + heightCost(section.rows));
  }
  if (lines.length === 0) return Infinity;
  const { rows, width } = section;
  // A number that sizes two things is likelier a coincidence than one that sizes a square.
  const used = JSON.stringify(readings[0].blocks.slice(0, at).map((block) => block.section));
  const isReused = [rows, width].some(
    (extent) => extent.kind === "size" && used.includes(`"of":${JSON.stringify(extent.of)}`),
  );
  const isSquare = rows.kind === "size" && JSON.stringify(rows) === JSON.stringify(width);
  const repeat = (isReused ? 0.15 : 0) + (isSquare ? 0.1 : 0);
  const swallows =
    rows.kind !== "size" && readings.every(({ blocks }) => hasCount(blocks[at].lines));
  // Of lines that look alike, the odd one out is more often the last, as a query is.
  const before = readings[0].blocks[at - 1]?.section;
  const isAfterItsLike =
    at > 1 && before.kind === "values" && before.count === lines[0].tokens.length;
  const doubt = repeat + (isAfterItsLike ? 0.05 : 0) + (swallows ? 1 : 0);
  return 1 + heightCost(rows) + extentCost(width) + rowCost(section, lines) + doubt;
}

/** One of the first lines is the number of those after it. */
function hasCount(lines: Line[]): boolean {
  return lines.slice(0, 2).some(({ text }, at) => text === `${lines.length - at - 1}`);
}

/** A first line that is always 1 and sizes nothing is likely a count of cases. */
function unusedCountCost({ layout, readings }: Candidate): number {
  const isAlwaysOne = readings.every(({ blocks }) => blocks[0].lines[0]?.text === "1");
  return isAlwaysOne && layout.length > 1 && !isSize(layout, 0) ? 1 : 0;
}

function extended(before: Candidate, section: Section, samples: Line[][]): Candidate | undefined {
  const readings: Reading[] = [];
  for (const [at, lines] of samples.entries()) {
    const reading = take(section, lines, before.readings[at]);
    if (!reading) return undefined;
    readings.push(reading);
  }
  const cost = before.cost + costOf(readings, before.layout.length);
  return cost < Infinity ? { layout: [...before.layout, section], cost, readings } : undefined;
}

const byCost = (a: Candidate, b: Candidate): number => a.cost - b.cost;

/** The layouts that read some lines of every sample, from the lines `starts`. */
function beginnings(samples: Line[][], starts: number[], isCase: boolean): Candidate[] {
  const readings = starts.map((next) => ({ blocks: [], scope: [], next }));
  const endingAt: Candidate[][] = [];
  endingAt[starts[0]] = [{ layout: [], cost: 0, readings }];
  const found: Candidate[] = [];
  for (let line = starts[0]; line <= samples[0].length; line++) {
    const here = (endingAt[line] ?? []).sort(byCost);
    const isLast = line === samples[0].length;
    found.push(...(isLast ? here : here.slice(0, BEAM)));
    for (const before of isLast ? [] : here.slice(0, BEAM)) {
      if (before.cost > MOST_COST) continue;
      for (const section of sectionsAt(samples[0], before.readings[0], isCase)) {
        const after = extended(before, section, samples);
        if (!after || after.readings[0].next === line) continue;
        endingAt[after.readings[0].next] ??= [];
        endingAt[after.readings[0].next].push(after);
      }
    }
  }
  return found;
}

/** Several cases, after a line that counts them or with nothing before. */
function withCases(samples: Line[][]): Candidate[] {
  const counted: Extent = { kind: "size", formula: "X", of: [0] };
  const heads: [Layout, Extent[]][] = [
    [[], openEnds(samples[0])],
    [[{ kind: "values", count: 1 }], [counted]],
  ];
  return heads.flatMap(([layout, heights]) => {
    const readings = samples.map((lines) => read(layout, lines));
    if (!readings.every((reading) => reading !== undefined)) return [];
    const head = { layout, cost: layout.length, readings };
    const starts = readings.map(({ next }) => next);
    return beginnings(samples, starts, true)
      .filter((inner) => inner.layout.length > 1 || isBoard(inner.layout))
      .flatMap((inner) =>
        heights.flatMap(
          (rows) => extended(head, { kind: "cases", rows, layout: inner.layout }, samples) ?? [],
        ),
      );
  });
}

const isBoard = ([first]: Layout): boolean =>
  first?.kind === "table" && first.rows.kind === "fixed" && first.rows.count > 1;

/** Three lines in a row of different lengths, each a count and its items. No format has those. */
function hasCountedLines(lines: Line[]): boolean {
  return lines.some((_, at) => {
    const run = lines.slice(at, at + 3);
    const lengths = run.map(({ tokens }) => tokens.length);
    const areRagged =
      new Set(lengths).size > 1 && Math.min(...lengths) > 1 && Math.max(...lengths) > 3;
    return run.length === 3 && areRagged && startsWithCounts(run);
  });
}

/** Four lines in a row that each have one value more than the last. */
function hasTriangle(lines: Line[]): boolean {
  return lines.some(({ tokens }, at) =>
    [1, 2, 3].every((more) => lines[at + more]?.tokens.length === tokens.length + more),
  );
}

/** The first sample leads the search, so it should have no empty section. */
export function candidatesFor(samples: Line[][]): Candidate[] {
  if (samples.some((lines) => hasCountedLines(lines) || hasTriangle(lines))) return [];
  const starts = samples.map(() => 0);
  return [...beginnings(samples, starts, false), ...withCases(samples)]
    .filter(({ readings }) => readings.every(({ next }, at) => next === samples[at].length))
    .map((candidate) => ({ ...candidate, cost: candidate.cost + unusedCountCost(candidate) }))
    .filter(({ cost }) => cost <= MOST_COST + 1)
    .sort(byCost);
}
