import { numberControls, paintCell, setNumber } from "../../core/edit.ts";
import { type Cells, type Fields, type Format, isRange, type Value } from "../../core/format.ts";
import { blankOf, legalValues, within } from "../../core/formats/cells.ts";
import { handlersOf } from "../../core/formats/parts.ts";
import type { Text } from "../../core/text.ts";
import { type Reference, type Test, testOf } from "../reference.ts";
import { withFewerCells } from "../smaller.ts";
import { hasTimedOut, type Trial, type Trials } from "../trials.ts";
import { changeWords as words } from "./words.ts";

/** An input that the program gets right, one small change away from one that it gets wrong. */
export interface Passing {
  input: string;
  expected: string;
  change: Text;
}

/** Larger inputs cannot be compared by eye. */
const MOST_CELLS = 100;
/** For each of the three kinds of change. */
const MOST_RUNS = 40;

type Neighbour = [input: Fields, change: Text];

function otherValues(cells: Cells, value: Value): Value[] {
  if (!isRange(cells)) return legalValues(cells);
  return [Number(value) - 1, Number(value) + 1].filter((n) => n >= cells.min && n <= cells.max);
}

function* withOneCell(
  format: Format,
  input: Fields,
  valuesFor: (cells: Cells, value: Value) => Value[],
): Generator<Neighbour> {
  for (const { table, axes } of handlersOf(format)) {
    if (!table) continue;
    for (const [row, values] of table.rows(input).entries()) {
      for (const [column, old] of values.entries()) {
        const place = axes.length > 1 ? words.cell(row, column) : words.item(table.name, column);
        for (const value of valuesFor(within(table.declared, input), old)) {
          const painted = paintCell(format, input, table.name, row, column, value);
          yield [painted, words.changed(place, old, value)];
        }
      }
    }
  }
}

/** Inputs in which a size, or another named number, differs by one. */
function* withOneNumber(format: Format, input: Fields): Generator<Neighbour> {
  const controls = numberControls(format, input);
  const steps = controls.flatMap(({ id, value }) =>
    [value - 1, value + 1].map((next) => setNumber(format, input, id, next)),
  );
  for (const other of [...[...withFewerCells(format, input)].flat(), ...steps]) {
    const changes = numberControls(format, other)
      .map(({ id, label, value }, at) => ({ id, label, from: controls[at].value, to: value }))
      .filter(({ from, to }) => from !== to);
    // A cut inside one case changes no number of the whole input, so it has no description.
    if (changes.length === 0 || changes.some(({ from, to }) => Math.abs(from - to) > 1)) continue;
    const named = changes.map((each) => ({ ...each, name: each.id in input ? each.id : "" }));
    yield [other, words.numbers(named)];
  }
}

/** The nearest input that passes. Emptied cells come first: shrinking has already run those. */
export async function nearestPassing(
  reference: Reference,
  trials: Trials,
  { test: failing }: Trial,
  isLate: () => boolean,
): Promise<Passing | undefined> {
  if (failing.cells > MOST_CELLS) return undefined;
  const { format } = reference.problem;
  const changes = new Map<string, Text>();
  function* tests(): Generator<Test> {
    for (const neighbours of [
      withOneCell(format, failing.input, (cells) => [blankOf(cells)]),
      withOneCell(format, failing.input, otherValues),
      withOneNumber(format, failing.input),
    ]) {
      const most = changes.size + MOST_RUNS;
      for (const [input, change] of neighbours) {
        if (changes.size >= most) break;
        const test = testOf(reference, input);
        if (!test || test.text === failing.text || changes.has(test.text)) continue;
        if (isLate() && !trials.has(test)) continue;
        changes.set(test.text, change);
        yield test;
      }
    }
  }
  const found = await trials.first(
    tests(),
    (trial) => trial.verdict === "accepted" || hasTimedOut(trial),
  );
  if (found?.verdict !== "accepted") return undefined;
  const { text } = found.test;
  // Where several outputs are right, it is the program's own that the reader will see again.
  const expected = found.outcome.output.trim();
  return { input: text, expected, change: changes.get(text) as Text };
}
