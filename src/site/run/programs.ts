// Decides which fences of a note run, and which of its examples belong to each.
import type { Example } from "../../judge/example.ts";
import { guessLanguages } from "../../languages/guess.ts";
import { parseArguments } from "../../languages/runnable/arguments.ts";
import { runnableNamed } from "../../languages/runnable/registry.ts";
import type { Runnable } from "../../languages/runnable/runnable.ts";
import { isWhole, type Shape, shapeOf } from "../../languages/runnable/shape.ts";
import { SOURCE_LIMIT } from "../../runtime/runner.ts";
import { type FenceLine, joinLines, keptLines } from "../fences/changes.ts";
import { fenceOptions } from "../fences/options.ts";
import type { Block } from "./blocks.ts";
import { examplesIn, type FoundExample } from "./examples.ts";

export interface NoteProgram<Place> {
  place: Place;
  info: string;
  /** The code after the changes that its diff marks show. */
  source: string;
  /** The lines of `source`, each with its place in the fence. */
  lines: FenceLine[];
  runnable: Runnable;
  /** `at` is the index of the example's first block. */
  examples: (Example & Pick<FoundExample, "at" | "isMarked">)[];
}

interface Range {
  from: number;
  to: number;
}

function runnableOf(info: string, source: string): Runnable | undefined {
  const { grammar, runs, role } = fenceOptions(info, 1);
  if (runs === false || role || source.length > SOURCE_LIMIT) return undefined;
  const isUnnamed = /^(\s|run\b|$)/.test(info);
  const names = grammar ? [grammar] : isUnnamed ? guessLanguages(source) : [];
  return names
    .flatMap((name) => runnableNamed(name) ?? [])
    .find((runnable) => runs || isWhole(runnable, source));
}

/** The sections that hold a block, from the innermost to the whole note. */
function sectionsAround(blocks: readonly Block[], at: number): Range[] {
  const depths = blocks.map((block) => (block.kind === "heading" ? block.depth : Infinity));
  return [6, 5, 4, 3, 2, 1, 0].map((most) => {
    const next = depths.findIndex((depth, index) => index > at && depth <= most);
    return {
      from: depths.findLastIndex((depth, index) => index < at && depth <= most),
      to: next < 0 ? blocks.length : next,
    };
  });
}

const needsInput = ({ isProgram, readsInput, callable }: Shape): boolean =>
  isProgram ? readsInput : Boolean(callable?.parameters.length);

/** Whether an example could be meant for code of this shape. */
function suits({ input, names, isMarked }: FoundExample, shape: Shape): boolean {
  const { callable, tried, readsInput } = shape;
  if (input === undefined) return false;
  if (tried && "values" in parseArguments(input, tried)) return true;
  if (!callable) return readsInput && !names;
  return Boolean(isMarked) || "values" in parseArguments(input, callable);
}

/**
 * Where programs and examples take turns, as in a note on several problems, a program has the
 * examples on the side that the first one has them.
 */
function nearest(examples: FoundExample[], programs: number[], own: number): FoundExample[] {
  const turns = Map.groupBy(examples, ({ at }) => programs.filter((each) => each < at).length);
  const groups = [...turns.values()];
  const before = groups.findLast(([{ at }]) => at < own);
  const after = groups.find(([{ at }]) => at > own);
  if (groups.length === 2 && turns.has(0) && turns.has(programs.length)) return examples;
  return (turns.has(0) ? (before ?? after) : (after ?? before)) ?? [];
}

export function programsIn<Place>(blocks: readonly Block<Place>[]): NoteProgram<Place>[] {
  const programs = blocks.flatMap((block, at) => {
    if (block.kind !== "fence" || block.place === undefined) return [];
    const { place, info, text } = block;
    const lines = keptLines(text, info);
    const source = joinLines(lines);
    const runnable = runnableOf(info, source);
    return runnable ? { at, place, info, source, lines, runnable } : [];
  });
  const places = programs.map(({ at }) => at);
  const shapes = programs.map(({ runnable, source }) => shapeOf(runnable, source));
  const selfSufficient = places.filter((_, index) => !needsInput(shapes[index]));
  const found = programs.length > 0 ? examplesIn(blocks, selfSufficient) : [];

  return programs.map(({ at: own, ...program }, index) => {
    const shape = shapes[index];
    const suited = found.filter((example) => suits(example, shape));
    const near = sectionsAround(blocks, own).map(({ from, to }) => {
      const holds = (at: number): boolean => from <= at && at < to;
      return nearest(
        suited.filter(({ at }) => holds(at)),
        places.filter(holds),
        own,
      );
    });
    // An output with no input is what the program just above it prints.
    const next = places[index + 1] ?? Infinity;
    const bare = found.filter(
      ({ at, input }) => input === undefined && !needsInput(shape) && own < at && at < next,
    );
    const examples = [...(near.find((some) => some.length > 0) ?? []), ...bare].map(
      ({ at, isMarked, input = "", output }) => ({ at, isMarked, input, output }),
    );
    return { ...program, examples };
  });
}
