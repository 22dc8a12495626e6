import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse, parseOrThrow } from "../core/parse.ts";
import { type Problem, printAnswer } from "../core/problem.ts";
import { say } from "../core/text.ts";
import type { Check } from "./check.ts";
import { PROGRAM_NAME, runProgram } from "./programs.ts";

/** Judges ignore space at the end of a line or of the output. */
const tidy = (output: string): string => output.replace(/[ \t\r]+$/gm, "").trim();

function compare({ samples }: Problem, outputs: readonly string[]): void {
  const faults = samples.flatMap(({ output }, at) => {
    const [wanted, got] = [output, outputs[at]].map((text) => JSON.stringify(tidy(text)));
    return wanted === got ? [] : [`Sample ${at + 1} expects ${wanted}, but it gives ${got}.`];
  });
  if (faults.length) {
    throw new Error([...faults, "Mend the code, or the sample in problem.ts."].join("\n"));
  }
}

export const samplesAreLegal: Check = {
  name: "has samples that fit its format",
  files: () => ["problem.ts"],
  run({ problem: { samples, format } }) {
    if (!samples?.length) throw new Error("It has no sample. Add { input, output } to samples.");
    for (const [at, { input }] of samples.entries()) {
      const result = parse(format, input);
      if (!result.ok) throw new Error(`Sample ${at + 1}: ${say(result.error.message, "en")}`);
    }
  },
};

export const solversAgree: Check = {
  name: "agrees with the samples",
  files: ({ files }) => (files.includes("fast.ts") ? ["solve.ts", "fast.ts"] : ["solve.ts"]),
  async run({ path, problem, files }, file) {
    if (!files.includes(file)) throw new Error('It is missing. Add one that exports "solve".');
    const { solve } = await import(pathToFileURL(join(path, file)).href);
    if (typeof solve !== "function") throw new Error('Export a function named "solve" from it.');
    const inputs = problem.samples.map(({ input }) => parseOrThrow(problem.format, input));
    compare(
      problem,
      inputs.map((input) => printAnswer(solve(input))),
    );
  },
};

export const programsAgree: Check = {
  name: "agrees with the samples",
  native: true,
  files: ({ files }) => files.filter((file) => PROGRAM_NAME.test(file)),
  async run({ path, problem }, file) {
    const inputs = problem.samples.map(({ input }) => `${input.trim()}\n`);
    const runs = await runProgram(join(path, file), inputs);
    for (const [at, { status, stderr }] of runs.entries()) {
      if (status !== "finished") throw new Error(`On sample ${at + 1} it ${status}.\n${stderr}`);
    }
    compare(
      problem,
      runs.map(({ stdout }) => stdout),
    );
  },
};
