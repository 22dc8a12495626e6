// What the drafting of each part is given: its section's lines in every sample, and all before them.
import type { Draft, Options, Restriction } from "./draft.ts";
import { type Extent, isSize, type Layout, type Line, type Reading, type Token } from "./layout.ts";
import { type Evidence, NO_ROLE, type Role } from "./roles.ts";
import { areSmallWholes, type Bound, type Hints, type Seen, Values } from "./values.ts";

/** A function's parameter: its name, and its values if its declared type decides them. */
export interface Given {
  name: string;
  value?(texts: string[]): Draft;
}

/** For values that the program gives no name. */
export const LETTERS = [..."abcdefgh"];
/** Names for the far end of a range. */
export const RANGE_END = /^(e|j|r|hi|high|right|end\w*|finish\w*)$/i;

/** The first choice that is not taken, or else the last with a number. */
export function claim(taken: Set<string>, choices: (string | undefined)[]): string {
  let name = choices.find((choice) => choice && !taken.has(choice) && !(choice in {}));
  for (let suffix = 2; !name || taken.has(name); suffix++) name = `${choices.at(-1)}${suffix}`;
  taken.add(name);
  return name;
}

export const seenTokens = (seen: Seen[]): Token[] => seen.map(({ token }) => token);

export class Scope {
  readonly evidence: Evidence;
  readonly readings: Reading[];
  readonly layout: Layout;
  readonly values: Values;
  /** The limits of each named number, by its place. */
  readonly limits: Options[] = [];
  /** The place of the number that counts a graph's vertices. */
  vertices?: number;
  /** The section in hand. */
  at = 0;
  private readonly given: Given[];
  private readonly taken = new Set<string>();

  constructor(
    evidence: Evidence,
    readings: Reading[],
    restrictions: Restriction[],
    given: Given[],
  ) {
    this.evidence = evidence;
    this.readings = readings;
    this.layout = readings[0].blocks.map(({ section }) => section);
    this.values = new Values(evidence.program, restrictions);
    this.given = given;
  }

  /** The section's lines in each reading. */
  get blocks(): Line[][] {
    return this.readings.map(({ blocks }) => blocks[this.at].lines);
  }

  seen(pick = ({ tokens }: Line): Token[] => tokens): Seen[] {
    return this.readings.flatMap(({ blocks, scope }) =>
      blocks[this.at].lines.flatMap(pick).map((token) => ({ token, scope })),
    );
  }

  column(place: number): Seen[] {
    return this.seen(({ tokens }) => [tokens[place]]);
  }

  /** The roles of the first tokens of a line in the first sample. */
  async roles(count: number, line: Line | undefined = this.blocks[0][0]): Promise<Role[]> {
    const roles: Role[] = [];
    for (let place = 0; place < count; place++) {
      const token = line?.tokens[place];
      roles.push(token ? await this.evidence.roleOf(token) : NO_ROLE);
    }
    return roles;
  }

  name(...choices: (string | undefined)[]): string {
    return claim(this.taken, [this.given[this.at]?.name, ...choices]);
  }

  value(seen: Seen[], hints?: Hints): Draft {
    const declared = this.given[this.at]?.value;
    return declared?.(seen.map(({ token }) => token.text)) ?? this.values.any(seen, hints);
  }

  /** The number that an index runs up to. It is seldom that which counts the index's own rows. */
  boundOf(seen: Seen[], isIndex: boolean): Bound | undefined {
    const tokens = seenTokens(seen);
    if (!areSmallWholes(tokens) || tokens.some(({ text }) => text.startsWith("-"))) {
      return undefined;
    }
    const bounds = this.values.boundsOf(seen);
    // After a graph, what could be a vertex most likely is one.
    const ofGraph = bounds.find(({ at }) => at === this.vertices);
    if (ofGraph || !isIndex) return ofGraph;
    return bounds.find(({ at }) => !isSize([this.layout[this.at]], at)) ?? bounds[0];
  }

  size(extent: Extent, counts: number[]): Draft {
    if (extent.kind === "fixed") return { min: extent.count, max: extent.count };
    if (extent.kind === "open") return this.values.lowered(counts, 1);
    const [x, y] = extent.of.map((at) => `${this.values.names[at]}`);
    return extent.formula.replace(/[XY]/g, (letter) => (letter === "X" ? x : y));
  }

  /** The options `count` and `until`. */
  count(rows: Extent, counts = this.blocks.map((lines) => lines.length)): Options {
    return { count: this.size(rows, counts), until: rows.kind === "open" ? rows.until : undefined };
  }
}
