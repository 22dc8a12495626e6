// The author's accepted program and its samples: read, run, and refused if they do not agree.

import { existsSync } from "node:fs";
import { extname } from "node:path";
import { Failure } from "../../core/failure.ts";
import { exactLines } from "../../core/parsing/exact.ts";
import { quoted } from "../../core/quoted.ts";
import { say } from "../../core/text.ts";
import { Program } from "../../infer/program.ts";
import { isRightOutput, trimLines } from "../../judge/compare.ts";
import { isAnswer } from "../../judge/is-answer.ts";
import { languageOfFile } from "../../languages/registry.ts";
import { prepareRun } from "../../languages/runnable/prepare.ts";
import { runnableNamed, runnableNames } from "../../languages/runnable/registry.ts";
import type { Callable } from "../../languages/runnable/runnable.ts";
import type { Outcome } from "../../runtime/runner.ts";
import { readProgram } from "../program-file.ts";
import { readText } from "../read-text.ts";

export interface Accepted {
  program: Program;
  /** Its name in the solver's folder. */
  file: string;
  /** Present if the samples are a function's arguments. */
  callable?: Callable;
  samples: { input: string; output: string }[];
  /** Present if a given output has decimals that the program's only come close to. */
  tolerance?: number;
}

/** In characters. Samples are written into problem.ts, which each reader downloads. */
const LONGEST_SAMPLE = 20_000;
const MOST_SAMPLES = 20;
const SAMPLE_MS = 10_000;
/** Tried in turn. LeetCode rounds a function's result to five places. */
const TOLERANCES = { printed: [1e-6], returned: [1e-6, 1e-5] };
const ANSWER_ENDINGS = [".out", ".ans"];

const refusal = (cause: string, fix: string): Failure =>
  new Failure(`${cause}\n${fix} Nothing was written.`);

/** As a judge would give it. A copy from a web page brings a title, odd spaces, a code fence or blank lines. */
async function readSample(path: string): Promise<string> {
  const text = await readText(path, LONGEST_SAMPLE);
  if (text === undefined || text.length > LONGEST_SAMPLE) {
    const most = LONGEST_SAMPLE.toLocaleString("en");
    throw refusal(`${path} is over ${most} characters long.`, "Give a small sample.");
  }
  const lines = exactLines(text).map((line) => line.text);
  return trimLines(lines.join("\n")).replace(/^\n+/, "");
}

function refuseFailure(
  from: string,
  path: string,
  { status, fault, hint }: Outcome,
  limitMs: number,
): void {
  const place = fault?.line ? `${from}:${fault.line}` : from;
  const cause = [fault?.message.trim(), hint && say(hint.text, "en")].filter(Boolean).join("\n");
  const compare =
    "Check that the sample is a whole input for this program, with nothing else in it.";
  switch (status) {
    case "finished":
      return;
    case "compile-error":
      throw refusal(`${place} does not compile: ${cause}`, "Give the program as it was accepted.");
    case "unsupported":
      throw refusal(
        `${place} cannot run in a page: ${cause}`,
        "Rewrite that part, or start from a program in another language.",
      );
    case "runtime-error":
      throw refusal(`${place} crashed on ${path}: ${cause}`, compare);
    case "time-limit":
      throw refusal(`${from} did not end within ${limitMs / 1000} s on ${path}.`, compare);
    case "output-limit":
      throw refusal(`${from} printed without end on ${path}.`, compare);
  }
}

async function readRunnable(from: string): Promise<Program> {
  const language = languageOfFile(from);
  const runnable = language && runnableNamed(language.id);
  if (!runnable) {
    const names = `${runnableNames.slice(0, -1).join(", ")} or ${runnableNames.at(-1)}`;
    throw refusal(
      language
        ? `${from} is ${language.name}, which does not run in a page.`
        : `${from} is not a .java, .py, .js or .ts file.`,
      `Give a program in ${names}, or leave out --from and write the solver yourself.`,
    );
  }
  return new Program(runnable, (await readProgram(from)).source);
}

export async function readAccepted(
  from: string,
  paths: string[],
  limitMs = SAMPLE_MS,
): Promise<Accepted> {
  if (paths.length > MOST_SAMPLES) {
    throw refusal(`There are ${paths.length} samples.`, `Give at most ${MOST_SAMPLES}.`);
  }
  const program = await readRunnable(from);
  const accepted: Accepted = { program, file: program.runnable.language.file, samples: [] };
  const inputs: string[] = [];
  for (const path of paths) inputs.push(`${await readSample(path)}\n`);

  for (const [at, input] of inputs.entries()) {
    const path = paths[at];
    if (!input.trim()) throw refusal(`${path} is empty.`, "Save the sample's input in it.");
    const job = prepareRun(program.runnable, program.source, input);
    if ("error" in job) {
      throw refusal(
        `${path}: ${say(job.error, "en")}`,
        "A function's sample is one literal a line.",
      );
    }
    const { call } = job;
    if (call?.callable.isVoid) {
      throw refusal(
        `${from}: ${call.callable.name} returns nothing, and the judge compares only what a function returns.`,
        `Make it return ${call.changed === undefined ? "its answer" : `${call.callable.parameters[call.changed].name} after changing it`}.`,
      );
    }
    accepted.callable ??= call?.callable;
    const outcome = await program.runSample(input, limitMs);
    refuseFailure(from, path, outcome, limitMs);
    const output = trimLines(outcome.output);
    if (!isAnswer(outcome, program.runnable.language)) {
      throw refusal(
        `${from} ${call ? "returns" : "prints"} ${output ? quoted(output) : "nothing"} for ${path}.`,
        "Check that it reads the standard input, and that the sample is a whole input for it.",
      );
    }
    const stem = path.slice(0, path.length - extname(path).length);
    for (const answer of ANSWER_ENDINGS.map((ending) => stem + ending).filter(existsSync)) {
      if (answer === path) {
        throw refusal(`${path} is named as an output.`, "Give --sample the input, such as 1.in.");
      }
      const expected = await readSample(answer);
      const isRight = (tolerance?: number): boolean =>
        isRightOutput({ format: { call }, tolerance }, { input: {}, expected }, output);
      if (isRight(accepted.tolerance)) continue;
      accepted.tolerance = TOLERANCES[call ? "returned" : "printed"].find(isRight);
      if (!accepted.tolerance) {
        throw refusal(
          `${answer} has ${quoted(expected)}, but ${from} gives ${quoted(output)} for ${path}.`,
          `Fix the one that is wrong. If both are right, move ${answer} away, and add a checker to problem.ts afterwards.`,
        );
      }
    }
    if (accepted.samples.every((sample) => sample.input !== input)) {
      accepted.samples.push({ input, output: `${output}\n` });
    }
  }
  if (!accepted.callable) return accepted;
  // A TypeScript file stays main.ts, the only .ts name that `reference` accepts.
  const file = accepted.file.replace(/^Main/, "Solution").replace(/^main(?!\.ts)/, "solution");
  return { ...accepted, file };
}
