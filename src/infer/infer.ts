// Guesses an input's format from samples, and from what a program does with them.
import { parseArguments } from "../languages/runnable/arguments.ts";
import { type Literal, parseLiteral } from "../languages/runnable/literal.ts";
import type { Callable } from "../languages/runnable/runnable.ts";
import { givenBy, readArguments } from "./arguments.ts";
import { candidatesFor } from "./candidates.ts";
import { choose } from "./choose.ts";
import { Call, type Restriction } from "./draft.ts";
import { walksAGrid } from "./graphs.ts";
import { linesOf } from "./layout.ts";
import { lengthRules } from "./length-rules.ts";
import { draftParts } from "./parts.ts";
import type { Program } from "./program.ts";
import { type Evidence, evidenceOf } from "./roles.ts";
import { type FunctionTypes, typesOf } from "./signature.ts";
import { failureRate, type Verified, verify } from "./verify.ts";

export interface Inference {
  /** Absent if no format fits. */
  found?: Verified;
  /** A format that reads the samples, and was given up because the program fails on its inputs. */
  rejected?: Verified;
  /** Of a function that no format fits, unless it has a value that no problem can pass. */
  types?: FunctionTypes;
}

type Drafts = AsyncGenerator<[draft: Call, restrictions: Restriction[]]>;

/** The judge skips an input on which the program fails, but this many mean that the format is wrong. */
const MOST_FAILURES = 0.2;
const MOST_LAYOUTS = 3;
/** A layout that costs this much more than the best is not a second choice but a mistake. */
const MOST_EXTRA_COST = 1;
/** A layout that costs this much is both intricate and contradicted by the program. */
const MOST_COST = 8.5;
/** The sample that is changed and traced is the longest up to this length. */
const HANDY_LENGTH = 1500;

async function* draftsOfInput(evidence: Evidence, samples: string[]): Drafts {
  const ranked = await choose(evidence, candidatesFor(samples.map(linesOf)));
  for (const { cost, readings } of ranked.slice(0, MOST_LAYOUTS)) {
    if (cost > Math.min(ranked[0].cost + MOST_EXTRA_COST, MOST_COST)) return;
    const restrictions: Restriction[] = [];
    const parts = await draftParts(evidence, readings, restrictions);
    yield [new Call("defineFormat", parts), restrictions];
  }
}

/** A function's numbers have no lines to keep apart. */
function merged(parts: Call[]): Call[] {
  const all: Call[] = [];
  for (const part of parts) {
    const last = all.at(-1);
    if (last?.name !== "numbers" || part.name !== "numbers") all.push(part);
    else Object.assign(last.args[0], part.args[0]);
  }
  return all;
}

/** A function, with the arguments that each sample gives it. */
interface Calls {
  callable: Callable;
  parsed: { input: string; values: Literal[] }[];
  types?: FunctionTypes;
}

async function callsOf(program: Program, samples: string[], callable: Callable): Promise<Calls> {
  const parsed = samples.flatMap((input) => {
    const result = parseArguments(input, callable);
    return "values" in result ? { input, values: result.values } : [];
  });
  const results: Literal[] = [];
  for (const sample of samples) {
    const result = parseLiteral((await program.run(sample)).output);
    results.push("value" in result ? result.value : null);
  }
  const code = program.runnable.mask(program.source);
  const types = typesOf(
    code,
    callable,
    parsed.map(({ values }) => values),
    results,
  );
  return { callable, parsed, types };
}

async function* draftsOfCall(evidence: Evidence, { callable, parsed, types }: Calls): Drafts {
  const { program } = evidence;
  if (!types) return;
  for (const asGrids of walksAGrid(program) ? [true, false] : [false, true]) {
    const readings = readArguments(callable, parsed, asGrids);
    if (!readings) return;
    const restrictions: Restriction[] = [];
    const parts = merged(await draftParts(evidence, readings, restrictions, givenBy(callable)));
    const rules = lengthRules(callable, readings);
    const head = { name: types.name, returns: types.returns };
    yield [new Call("defineFunction", head, parts, ...(rules.length ? [rules] : [])), restrictions];
  }
}

/** The program must answer each sample. `callable` is its function, if the samples are arguments. */
export async function infer(
  program: Program,
  inputs: string[],
  callable?: Callable,
): Promise<Inference> {
  const handiness = ({ length }: string): number => (length > HANDY_LENGTH ? -length : length);
  const samples = inputs.toSorted((a, b) => handiness(b) - handiness(a));
  if (samples.some((sample) => !sample.trim())) return {};
  const evidence = await evidenceOf(program, samples[0]);
  const calls = callable && (await callsOf(program, samples, callable));
  const drafts = calls ? draftsOfCall(evidence, calls) : draftsOfInput(evidence, samples);
  let rejected: Verified | undefined;
  for await (const [draft, restrictions] of drafts) {
    const result = await verify(program, samples, draft, restrictions);
    if (result && failureRate(result) <= MOST_FAILURES) return { found: result };
    rejected ??= result;
  }
  return { rejected, types: calls?.types };
}
