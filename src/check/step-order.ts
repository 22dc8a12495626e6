// Runs a program with a print in the place of each step's comment, and compares it with the solver's steps.

import { resolve } from "node:path";
import { localized } from "../core/messages.ts";
import type { Solve } from "../core/solver.ts";
import { type Reporter, watch } from "../core/steps.ts";
import { signatureOf } from "../languages/function/signature.ts";
import { wrapFunction } from "../languages/function/wrap.ts";
import { compileProgram } from "../languages/program.ts";
import { listedLanguages, solverLanguage } from "../languages/registry.ts";
import { toolchainOf } from "../languages/toolchains.ts";
import { cut, indentOf, linesOf, type SourceFile, type SourceLine } from "../problems/cut.ts";
import { onDisk } from "../problems/on-disk.ts";
import { programFile } from "../problems/sources.ts";
import { CompileError } from "../runtime/native/toolchain.ts";
import { writtenCases } from "./answers.ts";
import { type Check, type Claim, refuse, Unverifiable } from "./check.ts";
import { guarded } from "./guard.ts";
import { type Case, quote, randomCases } from "./inputs.ts";
import type { SolverFolder } from "./solver-folder.ts";
import { type Marker, NEVER, swappedMarkers, type Tally, tally } from "./step-swaps.ts";
import { running } from "./words.ts";

const MOST_STEPS = 50_000;
const MOST_INPUTS = 6;
/** In characters. */
const LONGEST_INPUT = 200;
const TIMEOUT_MS = 20_000;
const PRINTED = /@(\d+);/g;
const JUMP = /^\s*(return|break|continue|throw|raise)\b/;

interface SolverRun {
  given: Case;
  steps: Map<string, Tally>;
  length: number;
}

/** Nothing if the run is too long to print. */
function solverRun(
  folder: SolverFolder,
  step: Reporter<Record<string, unknown>>,
  given: Case,
): SolverRun | undefined {
  const run: SolverRun = { given, steps: new Map(), length: 0 };
  const tooLong = new Error();
  return guarded(running("solve.ts", quote(given)), () => {
    try {
      watch(
        step,
        () => (folder.solve as Solve)(given.input),
        ({ name }) => {
          if (run.length === MOST_STEPS) throw tooLong;
          tally(run.steps, name, run.length++);
        },
      );
      return run;
    } catch (error) {
      if (error !== tooLong) throw error;
      return undefined;
    }
  });
}

/** A few short runs, each of which tells apart some steps that the others take equally often. */
async function distinguishingRuns(folder: SolverFolder): Promise<SolverRun[]> {
  const { step } = (await onDisk(process.cwd(), folder.slug).import("solve.ts")) as {
    step?: Reporter<Record<string, unknown>>;
  };
  if (!step) return [];
  const cases = [...writtenCases(folder, 0), ...randomCases(folder.problem, 12, 3)];
  const runs = cases
    .filter(({ text, warning }) => !warning && text.length <= LONGEST_INPUT)
    .flatMap((given) => solverRun(folder, step, given) ?? [])
    .sort((a, b) => a.length - b.length);
  // The empty name stands for the steps that never happen.
  const names = ["", ...new Set(runs.flatMap(({ steps }) => [...steps.keys()]))];
  const kinds = (some: SolverRun[]): number =>
    new Set(names.map((name) => `${some.map(({ steps }) => steps.get(name)?.count)}`)).size;
  const chosen: SolverRun[] = [];
  while (runs.length > 0 && chosen.length < MOST_INPUTS) {
    const scores = runs.map((run) => kinds([...chosen, run]));
    // One run alone could agree by chance.
    if (Math.max(...scores) === kinds(chosen) && chosen.length >= MOST_INPUTS / 2) break;
    chosen.push(...runs.splice(scores.indexOf(Math.max(...scores)), 1));
  }
  return chosen;
}

/** The program with its prints, on the lines that it has. */
function withPrints(file: SourceFile, lines: SourceLine[]): string {
  const texts = linesOf(file.text);
  const { comment, listing } = file.language;
  const code = lines.filter(({ text }) => text && !text.trimStart().startsWith(comment));
  for (const { text, index } of lines.filter(({ step }) => step)) {
    const print = listing.print?.(`@${index + 1};`);
    const before = code.findLast((line) => line.index < index);
    const margin = " ".repeat(indentOf(text));
    // Nothing runs after a jump, so the print goes before it.
    if (before && JUMP.test(before.text) && indentOf(before.text) === margin.length) {
      texts[before.index] = `${margin}${print} ${texts[before.index].trimStart()}`;
    } else texts[index] = margin + print;
  }
  return texts.join("\n");
}

/** Java runs on the built-in compiler, which starts sooner than a JDK's. */
async function outputsOf(
  file: SourceFile,
  text: string,
  inputs: string[],
): Promise<(string | undefined)[]> {
  const { builtin } = await toolchainOf(file.language);
  if (!builtin) {
    const program = await compileProgram(file.path, text).catch((error: unknown) => {
      if (!(error instanceof CompileError)) throw error;
    });
    const runs = await program?.run(inputs, {
      args: [],
      timeoutMs: TIMEOUT_MS,
      stopsAtFault: true,
    });
    return inputs.map((_, at) => (runs?.[at]?.status === "finished" ? runs[at].stdout : undefined));
  }
  const runner = await builtin.open({ path: resolve(file.path), text }, "en");
  try {
    const outputs: string[] = [];
    for (const input of inputs) {
      const { status, output } = await runner.run(input, TIMEOUT_MS);
      if (status !== "finished") return [undefined];
      outputs.push(output);
    }
    return outputs;
  } finally {
    runner.close();
  }
}

async function verifyOrder(
  folder: SolverFolder,
  file: SourceFile,
  solver: SourceFile,
  runs: SolverRun[],
): Promise<void> {
  if (runs.length === 0)
    throw new Unverifiable(
      localized({
        en: 'solve.ts exports no "step", or no input is short enough.',
        ko: 'solve.ts가 "step"을 export하지 않거나, 충분히 짧은 입력이 없습니다.',
      }),
    );
  const { lines } = cut(file);
  const source = withPrints(file, lines);
  const signature = signatureOf(folder.problem.format);
  const wrapped = signature && wrapFunction({ language: file.language, source, signature }, "en");
  const outputs = await outputsOf(
    file,
    wrapped && "source" in wrapped ? wrapped.source : source,
    runs.map(({ given }) => given.text),
  );
  const printed = outputs.map((output) => {
    if (output === undefined) {
      throw new Unverifiable(
        localized({
          en: "It does not run with a print in the place of each step's comment. Put each where a statement could stand.",
          ko: "step 주석 자리마다 출력문을 넣어 보니 실행되지 않습니다. 주석은 문장이 올 수 있는 자리에 두세요.",
        }),
      );
    }
    const tallies = new Map<number, Tally>();
    for (const { 1: line, index } of output.matchAll(PRINTED)) tally(tallies, Number(line), index);
    return tallies;
  });
  const markers = lines.flatMap(({ step, index }): Marker[] =>
    step
      ? [
          {
            name: step[0],
            line: index + 1,
            tallies: printed.map((run) => run.get(index + 1) ?? NEVER),
          },
        ]
      : [],
  );
  const pairs = swappedMarkers(
    { lines, markers },
    { lines: cut(solver).lines, runs: runs.map(({ steps }) => steps) },
  );
  refuse(
    pairs.map(([a, b]) =>
      localized({
        en: `Line ${a.line} is marked "${a.name}" and line ${b.line} "${b.name}", but each runs when solve.ts reports the other.`,
        ko: `${a.line}번째 줄은 "${a.name}" 단계로, ${b.line}번째 줄은 "${b.name}" 단계로 표시되어 있지만, solve.ts와 비교하면 둘이 서로 바뀌어 있습니다.`,
      }),
    ),
    {
      en: `Swap the two "${file.language.comment} step:" comments, or the figures will light the wrong lines.`,
      ko: `두 "${file.language.comment} step:" 주석을 맞바꾸세요. 그대로 두면 그림에서 엉뚱한 줄이 강조됩니다.`,
    },
  );
}

/** Broken markers are for `listings.ts` to report. */
const hasTwoSteps = ({ text, language }: SourceFile): boolean =>
  new Set(text.match(new RegExp(`(?<=${language.comment}\\s*step:\\s*)\\S+`, "g"))).size > 1;

export const stepsRunInOrder: Check = (folder) => {
  const solver = programFile(folder.sources, solverLanguage);
  let runs: Promise<SolverRun[]> | undefined;
  return listedLanguages.flatMap((language): Claim[] => {
    const file = language.listing.print && programFile(folder.sources, language);
    if (!solver || "source" in folder.solve || !file || !hasTwoSteps(file)) return [];
    const verify = async (): Promise<void> => {
      runs ??= distinguishingRuns(folder);
      await verifyOrder(folder, file, solver, await runs);
    };
    return [
      {
        file: file.path,
        name: {
          en: "marks each step where solve.ts does",
          ko: "단계를 solve.ts와 같은 자리에 표시했는지",
        },
        native: true,
        verify,
      },
    ];
  });
};
