// Holds a draft to the samples and to the program, and narrows it until the program survives it.
import type { Format } from "../core/format.ts";
import { generate, NoLegalInput } from "../core/generate.ts";
import { parse } from "../core/parse.ts";
import { print } from "../core/print.ts";
import { seeded } from "../core/random.ts";
import { stockShapes } from "../core/stock-shapes.ts";
import { type Call, Code, type Draft, formatOf, type Restriction, restricted } from "./draft.ts";
import type { Program } from "./program.ts";

export interface Verified {
  draft: Call;
  /** The generated inputs that the program answered, and those on which it failed. */
  passed: string[];
  failed: string[];
}

const DRAWS = 40;
const MOST_ROUNDS = 12;
/** A round ends early after this many time-outs, or once a slow program has had this long. */
const ROUND = { timeouts: 2, ms: 8000, leastRuns: 10 };
const MOST_TIMEOUTS = 10;
/** A restriction must rule out this much more of the failures than of the other inputs. */
const LEAST_GAIN = 0.15;

function isLegal(format: Format, text: string): boolean {
  const result = parse(format, text);
  return result.ok && result.warnings.length === 0;
}

/** Whether each sample is legal, and is printed back as lines that mean the same to the program. */
async function keepsSamples(program: Program, format: Format, samples: string[]): Promise<boolean> {
  for (const sample of samples) {
    const result = parse(format, sample);
    if (!result.ok || result.warnings.length > 0) return false;
    const printed = print(format, result.input);
    const lineCount = (text: string): number => text.trim().split("\n").length;
    if (lineCount(printed) !== lineCount(sample)) return false;
    if ((await program.answer(printed)) !== (await program.answer(sample))) return false;
  }
  return true;
}

/** Digits among signs, as in a time or a formula, follow a grammar that random text would break. */
function hasSyntax(draft: Draft | undefined): boolean {
  if (typeof draft !== "object" || draft instanceof Code) return false;
  const { characters } = draft as { characters?: unknown };
  if (typeof characters !== "string") return Object.values(draft).some(hasSyntax);
  return /\d/.test(characters) && /[^\p{L}\d -]|-$/u.test(characters);
}

/** The inputs that the judge would generate. */
function drawn(format: Format, seed: number): string[] {
  const [random, shapes] = [seeded(seed), stockShapes(format)];
  const texts = new Set<string>();
  try {
    for (let draw = 0; draw < DRAWS; draw++) {
      texts.add(print(format, generate({ format, shapes }, random)));
    }
  } catch (error) {
    if (!(error instanceof NoLegalInput)) throw error;
  }
  return [...texts];
}

async function tried(program: Program, draft: Call, seed: number): Promise<Verified> {
  const result: Verified = { draft, passed: [], failed: [] };
  const timeouts = program.timeouts;
  let ms = 0;
  for (const [at, input] of drawn(formatOf(draft), seed).entries()) {
    result[(await program.hasAnswer(input)) ? "passed" : "failed"].push(input);
    ms += (await program.run(input)).ms ?? 0;
    if (program.timeouts - timeouts >= ROUND.timeouts) break;
    if (ms > ROUND.ms && at >= ROUND.leastRuns) break;
  }
  return result;
}

export const failureRate = ({ passed, failed }: Verified): number =>
  passed.length ? failed.length / (passed.length + failed.length) : 1;

/** The version of a draft on which the program fails least, or nothing if it misreads a sample. */
export async function verify(
  program: Program,
  samples: string[],
  draft: Call,
  restrictions: Restriction[],
): Promise<Verified | undefined> {
  if (hasSyntax(draft) || !(await keepsSamples(program, formatOf(draft), samples)))
    return undefined;
  const chosen: Restriction[] = [];
  let best: Verified | undefined;
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    const result = await tried(program, restricted(draft, chosen), round);
    if (!best || failureRate(result) < failureRate(best)) best = result;
    if (result.failed.length === 0 || program.timeouts > MOST_TIMEOUTS) break;
    const gains = restrictions.map((restriction) => {
      const format = formatOf(restricted(draft, [...chosen, restriction]));
      const ruledOut = (inputs: string[]): number =>
        inputs.filter((input) => !isLegal(format, input)).length / (inputs.length || 1);
      return ruledOut(samples) > 0 ? 0 : ruledOut(result.failed) - ruledOut(result.passed);
    });
    const gain = Math.max(...gains);
    if (gain < LEAST_GAIN) break;
    chosen.push(restrictions[gains.indexOf(gain)]);
  }
  return best;
}
