// Several layouts read any one sample. The right one is that under which the program still reads
// all of the input, and no more, once a size is changed.
import type { Candidate } from "./candidates.ts";
import {
  type Block,
  isNumeric,
  isOne,
  isSize,
  isWhole,
  type Line,
  type Reading,
  replaced,
  type Token,
} from "./layout.ts";
import type { Program } from "./program.ts";
import { type Change, reshaped } from "./reshape.ts";
import type { Evidence } from "./roles.ts";

const MOST_CANDIDATES = 24;
const MOST_NUMBERS = 6;
/** What it costs a layout that the program contradicts it, in the units of `Candidate.cost`. */
const CONTRADICTION = 3;
/** A program that reads this in place of a number fails, or answers differently. */
const JUNK = "x";
const COUNT_NAME = /^[nmtq]$|len|size|count|cnt|num|case/i;

/** The sample and its first case. */
const levelsOf = (reading: Reading): Reading[] => [
  reading,
  ...reading.blocks.flatMap(({ cases }) => cases.slice(0, 1)),
];

/** The sample and all its cases. */
const allOf = (reading: Reading): Reading[] => [
  reading,
  ...reading.blocks.flatMap(({ cases }) => cases),
];

function sizesOf(levels: Reading[]): Token[] {
  return levels.flatMap(({ blocks, scope }) => {
    const layout = blocks.map(({ section }) => section);
    return scope.filter((_, at) => isSize(layout, at));
  });
}

function lastLine({ lines, cases }: Block): Line | undefined {
  const inner = cases.at(-1)?.blocks.at(-1);
  return inner ? lastLine(inner) : lines.at(-1);
}

const withJunkAtEnd = (input: string): string => input.replace(/\S+\s*$/, `${JUNK}\n`);

/** Tests one layout on one sample. Each test gives a cost. */
class Trial {
  private readonly evidence: Evidence;
  private readonly program: Program;
  private readonly sample: string;
  private readonly reading: Reading;
  private readonly readings: Reading[];

  constructor(evidence: Evidence, readings: Reading[]) {
    this.evidence = evidence;
    this.program = evidence.program;
    this.sample = evidence.sample;
    this.readings = readings;
    [this.reading] = readings;
  }

  private after(change: Change): Promise<string | undefined> {
    return this.program.answer(reshaped(this.reading, change));
  }

  private async fails(input: string): Promise<boolean> {
    return (await this.program.answer(input)) === undefined;
  }

  /** Whether the program reads what a change adds. Nothing if junk there might go unnoticed. */
  private async readsAdded(change: Change, blocks: Block[]): Promise<boolean | undefined> {
    if ((await this.after({ ...change, junk: JUNK })) !== (await this.after(change))) return true;
    for (const block of blocks) {
      const token = lastLine(block)?.tokens.at(-1);
      if (token && isNumeric(token) && (await this.fails(replaced(this.sample, token, JUNK)))) {
        return false;
      }
    }
    return undefined;
  }

  /** Changes a number by one, with whatever the layout says must follow it. */
  async changing(token: Token): Promise<number> {
    const { program, sample, reading } = this;
    const alone = await program.answer(replaced(sample, token, `${Number(token.text) + 1}`));
    if (!sizesOf(allOf(reading)).some(({ start }) => start === token.start)) {
      return alone === undefined ? CONTRADICTION : 0;
    }
    const more: Change = { number: token.start, by: 1 };
    const grown = await this.after(more);
    if (grown === undefined) {
      // The sample may be as large as the program allows.
      const shrunk = Number(token.text) > 1 ? await this.after({ ...more, by: -1 }) : undefined;
      return shrunk === undefined ? CONTRADICTION : CONTRADICTION / 2;
    }
    const sized = allOf(reading).flatMap(({ blocks, scope }) => {
      const at = scope.findIndex(({ start }) => start === token.start);
      return blocks.filter(({ section }) => isSize([section], at));
    });
    if ((await this.readsAdded(more, sized)) === false) return CONTRADICTION;
    const readsEnd = (input: string): Promise<boolean> => this.fails(withJunkAtEnd(input));
    if ((await readsEnd(sample)) && !(await readsEnd(reshaped(reading, more))))
      return CONTRADICTION;
    // A count that is too large makes a program fail, or is ignored. It seldom changes the answer.
    if (alone === undefined || alone === (await program.answer(sample))) return 0;
    const at = reading.scope.findIndex(({ start }) => start === token.start);
    // If it follows the length through several samples, that is no chance.
    if (new Set(this.readings.map(({ scope }) => scope[at]?.text)).size > 1) return 0;
    const [name = "n"] = (await this.evidence.roleOf(token)).variables;
    return COUNT_NAME.test(name) && alone !== grown ? 0 : CONTRADICTION / 2;
  }

  /** The rows of one table go to the same variables, and a command's keyword is in the source. */
  async likeness(): Promise<number> {
    let cost = 0;
    for (const { section, lines } of levelsOf(this.reading).flatMap(({ blocks }) => blocks)) {
      if (section.kind !== "table" || lines.length < 2) continue;
      if (section.unit === "command") {
        const isKnown = ({ tokens: [first] }: Line): boolean =>
          isNumeric(first) || this.program.quotes(first.text);
        if (!lines.some(isKnown)) cost += CONTRADICTION / 2;
      } else if (section.unit === "token") {
        // Programs often treat the first of their counted rows apart.
        const skipped = lines.length > 2 && section.rows.kind === "size" ? 1 : 0;
        const [early, last] = [lines[skipped], lines[lines.length - 1]];
        const a = await this.evidence.roleOf(early.tokens[0]);
        const b = await this.evidence.roleOf(last.tokens[0]);
        const shares = [...a.variables, ...a.containers].some(
          (name) => b.variables.includes(name) || b.containers.includes(name),
        );
        if (a.variables[0] && b.variables[0] && !shares) cost += (2 * CONTRADICTION) / 3;
      }
    }
    return cost;
  }

  /** Whether the program takes one more and one fewer of something that no number counts. */
  private async isOpen(block: Block, axis: "rows" | "width"): Promise<boolean | undefined> {
    const more: Change = { section: block.section, axis, by: 1 };
    const grown = await this.after(more);
    if (grown === undefined) return false;
    const count = axis === "rows" ? block.lines.length + block.cases.length : undefined;
    if ((count ?? block.lines[0].tokens.length) > 1) {
      if ((await this.after({ ...more, by: -1 })) === undefined) return false;
    }
    return grown !== (await this.program.answer(this.sample)) || this.readsAdded(more, [block]);
  }

  /** Whether one more value on this line changes the answer. */
  private async readsMore(line: Line): Promise<boolean> {
    const { program, sample } = this;
    for (const { text } of line.tokens.slice(0, 3)) {
      const answer = await program.answer(replaced(sample, line, `${line.text} ${text}`));
      if (answer !== undefined && answer !== (await program.answer(sample))) return true;
    }
    return false;
  }

  /** Whether the last line ends the input, and is not an item like the others. */
  private async stopsAt(until: string): Promise<boolean> {
    const { program, sample } = this;
    const whole = await program.answer(sample);
    const items = sample.slice(0, sample.lastIndexOf(until));
    if ((await program.answer(sample + items)) === whole) return true;
    return (await program.answer(`${items}${items.split("\n").at(-2)}\n`)) === whole;
  }

  /** Tests each extent that no number gives. */
  async openness(): Promise<number> {
    let cost = 0;
    for (const block of levelsOf(this.reading).flatMap(({ blocks }) => blocks)) {
      const { section, lines, cases } = block;
      if (section.kind === "values" && section.count > 2 && (await this.readsMore(lines[0]))) {
        cost += CONTRADICTION / 3;
      }
      if (section.kind === "values" || lines.length + cases.length === 0) continue;
      const isList = section.kind === "table" && isOne(section.rows) && section.unit === "token";
      const extent = isList ? section.width : section.rows;
      if (extent.kind === "size" || isOne(extent)) continue;
      const isOpen = await this.isOpen(block, isList ? "width" : "rows");
      if (extent.kind === "fixed") cost += isOpen ? CONTRADICTION / 3 : 0;
      else if (isOpen === false) cost += CONTRADICTION;
      else if (extent.until && !(await this.stopsAt(extent.until))) cost += CONTRADICTION;
    }
    return cost;
  }
}

/** The likeliest layouts first. The evidence is of each candidate's first reading. */
export async function choose(evidence: Evidence, candidates: Candidate[]): Promise<Candidate[]> {
  const likely = candidates.slice(0, MOST_CANDIDATES);
  // Every layout meets the same numbers, so a failure that none of them causes costs each the same.
  const sizes = likely.flatMap(({ readings }) => sizesOf(levelsOf(readings[0])));
  const numbers = [...new Map(sizes.map((token) => [token.start, token])).values()]
    .filter(({ text }) => isWhole(text))
    .slice(0, MOST_NUMBERS);
  const tried: Candidate[] = [];
  for (const candidate of likely) {
    if (tried.some(({ cost }) => cost <= candidate.cost) || evidence.program.timeouts > 3) break;
    const trial = new Trial(evidence, candidate.readings);
    let cost = candidate.cost + (await trial.openness()) + (await trial.likeness());
    for (const token of numbers) cost += await trial.changing(token);
    tried.push({ ...candidate, cost });
  }
  return tried.sort((a, b) => a.cost - b.cost);
}
