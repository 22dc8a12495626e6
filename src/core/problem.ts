import type { Fields, Format } from "./format.ts";
import type { Tone } from "./look.ts";
import type { Random } from "./random.ts";
import type { Text } from "./text.ts";

/** What a solver returns: one value, or an entry for each line. An inner array is one line's values. */
export type Answer = number | bigint | boolean | string | readonly Answer[];

/** What the program would print, without the last line break. */
export function printAnswer(answer: Answer): string {
  const join = (each: Answer, gap: string): string =>
    typeof each === "object" ? each.map((inner) => join(inner, " ")).join(gap) : String(each);
  return join(answer, "\n");
}

/** An answer as this problem's judge shows it: as it is printed, or as a function returns it. */
export function answerText(
  { format }: { format: Pick<Format, "printAnswer"> },
  answer: Answer,
): string {
  return (format.printAnswer ?? printAnswer)(answer);
}

/** A named input, as text in the problem's format. A function puts off building a large one. */
export interface Preset {
  id: string;
  name: Text;
  input: string | (() => string);
}

export function presetText(preset: Preset): string {
  return typeof preset.input === "string" ? preset.input : preset.input();
}

/** The named numbers of an input. */
export type NumbersOf<Input> = {
  [Key in keyof Input as Input[Key] extends number ? Key : never]: number;
};

/**
 * Makes a random input of one character: dense, sparse, a ladder. It is given a value for each named
 * number, chosen at random within the limits. It keeps the sizes and may replace the rest. A result
 * that breaks a rule is thrown away and generated again.
 */
export type Shape<Input> = (random: Random, numbers: NumbersOf<Input> & FreeSizes) => Input;

/** The sizes that the text decides, by their ids, such as "words.length". */
type FreeSizes = Record<`${string}.${string}`, number>;

/** All that an input editor needs. A figure opens on the first preset. */
export interface InputSource<Input = Fields> {
  format: Format<Input>;
  presets: readonly Preset[];
  shapes: Record<string, Shape<Input>>;
}

/** The default export of a solver folder's `problem.ts`. */
export interface Problem<Input = Fields> extends InputSource<Input> {
  /** Its number on the judge that it came from. */
  number?: number;
  /** That judge's name. Left out, a problem that has limits and reads its input is Baekjoon's. */
  source?: Text;
  title: Text;
  /** Left out where the problem states none. */
  limits?: { seconds: number; megabytes: number };
  samples: readonly { input: string; output: string }[];
  /** How far a decimal in an output may be from the right one, absolutely or relatively. */
  tolerance?: number;
  /** For a problem with many right outputs. Gives nothing for a right one, and else why it is wrong. */
  checker?(input: Input, output: string, expected: string): Text | undefined;
  /** False leaves the judge off the note. */
  judge?: boolean;
  /** The file name of an accepted program in the folder, which gives the answers if there is no `solve.ts`. */
  reference?: string;
  /** True while the format's limits are guesses, so that a generated input may not be legal. */
  guessed?: boolean;
  /** Legal inputs that catch faults which random ones seldom do. The judge runs them all. */
  tests?: readonly (string | (() => string))[];
  /** Whether solving may take more than about 10 ms here. If so, the page does it in a worker. */
  slow?(input: Input): boolean;
  /** Names from the code, with the colour that each wears in prose, captions and markers. */
  marks?: Record<string, Tone>;
}

/** A wrong solver that people really write. `mistakes.ts` exports them as `mistakes`. */
export interface Mistake<Input = Fields> {
  /** Also the name of its edit, or of the region that holds its wrong code. */
  id: string;
  name: Text;
  /** The cause and the fix, said to someone whose own code has this fault. */
  hint: Text;
  /** The smallest input that shows it. */
  input: string;
  /** For wrong code that is a region and not an edit: the region of right code that it stands in for. */
  replaces?: string;
  /** The only languages in which it can be made, by id or file extension. The other tabs list it in the first of these. */
  languages?: readonly string[];
  solve(input: Input): Answer;
  /** Other ways that the same fault turns out, as when directions are tried in another order. */
  forms?: readonly ((input: Input) => Answer)[];
  /** False for inputs on which the outcome depends on the language, such as an index out of range. */
  predicts?(input: Input): boolean;
}

/** A preset for each sample, as `sample-1`, `sample-2` and so on. */
export function samplePresets(samples: Problem["samples"]): Preset[] {
  return samples.map(({ input }, at) => ({
    id: `sample-${at + 1}`,
    name: { en: `Sample ${at + 1}`, ko: `예제 ${at + 1}` },
    input,
  }));
}

type Defaulted = "presets" | "shapes";

/** With no `presets` the reader picks from the samples, and with no `shapes` the stock ones are used. */
export function defineProblem<Input>(
  problem: Omit<Problem<Input>, Defaulted> & Partial<Pick<Problem<Input>, Defaulted>>,
): Problem<Input> {
  return { presets: samplePresets(problem.samples ?? []), shapes: {}, ...problem };
}
