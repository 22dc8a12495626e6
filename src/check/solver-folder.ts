import { globSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../core/failure.ts";
import type { Message } from "../core/messages.ts";
import { localized } from "../core/messages.ts";
import type { Edits } from "../core/mistakes.ts";
import type { Pitfalls } from "../core/pitfalls.ts";
import type { Mistake, Problem } from "../core/problem.ts";
import type { Drawings, ProgramSource, Solve } from "../core/solver.ts";
import type { Language } from "../core/text.ts";
import {
  type FolderModules,
  loadDrawings,
  loadFastSolve,
  loadPitfalls,
  loadPlainSolve,
  loadProblem,
} from "../problems/loader.ts";
import { onDisk } from "../problems/on-disk.ts";
import { loadProgram } from "../problems/program.ts";
import {
  type FolderSources,
  folderSources,
  SOURCE_ENDINGS,
  type TextFile,
} from "../problems/sources.ts";
import { readUtf8 } from "../site/files.ts";
import type { Claim } from "./check.ts";
import { loading } from "./guard.ts";
import type { Mention } from "./notes.ts";

/** What the site says about a solver folder. */
export interface FolderJob {
  slug: string;
  languages: readonly Language[];
  /** What notes name of it, by the note's file. */
  mentions: Record<string, Mention[]>;
  /** Whether a missing compiler is a failure, and else whether one that is there is used. */
  compilers: "needed" | "if-installed" | "unused";
}

/** The solver folder under test. */
export interface SolverFolder extends FolderJob, Partial<Drawings> {
  /** From the site's root, which is the working folder. */
  path: string;
  /** The names of the files that lie directly in it. */
  files: readonly string[];
  sources: FolderSources;
  /** What the edits of its `.diff` files make of its TypeScript. */
  edited: Edits;
  problem: Problem;
  /** From `solve.ts`, or else it is `program`. */
  solve: Solve | ProgramSource;
  /** The problem's `reference`. */
  program?: ProgramSource;
  fast?: Solve;
  mistakes: readonly Mistake[];
  pitfalls?: Pitfalls;
}

const FIELDS: Record<string, string> = {
  title: '{ en: "…", ko: "…" }',
  format: "defineFormat([…])",
  samples: "[{ input, output }]",
  presets: "[{ id, name, input }]",
  shapes: "{}",
};

/** Fails with `fix` unless the file exports one of the names. The loader itself accepts a missing export. */
async function expected(
  modules: FolderModules,
  file: string,
  names: string[],
  fix: Message,
): Promise<void> {
  const exports = Object.entries((await modules.import(file)) ?? {});
  if (!exports.some(([name, value]) => names.includes(name) && value))
    throw new Failure(localized(fix));
}

async function wholeProblem(modules: FolderModules): Promise<Problem> {
  await expected(modules, "problem.ts", ["default"], {
    en: "Write: export default defineProblem({ … }).",
    ko: "이렇게 적으세요: export default defineProblem({ … }).",
  });
  const problem = await loadProblem(modules);
  const lacking = Object.keys(FIELDS).find((key) => !problem[key as keyof Problem]);
  if (!lacking) return problem;
  throw new Failure(
    localized({
      en: `The problem has no ${lacking}. Add ${lacking}: ${FIELDS[lacking]}.`,
      ko: `문제에 ${lacking} 항목이 없습니다. 다음을 추가하세요: ${lacking}: ${FIELDS[lacking]}.`,
    }),
  );
}

function textsIn(folder: string): TextFile[] {
  return globSync(`**/*.{${SOURCE_ENDINGS}}`, { cwd: folder })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .sort()
    .map((path) => ({ path, text: readUtf8(path) }));
}

/** Loads a folder's files, each as a claim. Returns undefined if a file that the others need fails. */
export async function openFolder(
  job: FolderJob,
  holds: (claim: Claim) => Promise<boolean>,
): Promise<SolverFolder | undefined> {
  const path = `solvers/${job.slug}`;
  const files = readdirSync(path).sort();
  const modules = onDisk(process.cwd(), job.slug);
  const folder = { ...job, path, files, mistakes: [], edited: {} } as unknown as SolverFolder;
  const read = (name: string, part: () => Promise<Partial<SolverFolder>>) =>
    holds({
      file: `${path}/${name}`,
      name: { en: "loads", ko: "불러올 수 있는지" },
      async verify() {
        if (name && !files.includes(name))
          throw new Error(
            localized({
              en: 'It is missing. "puri new" writes an example.',
              ko: '파일이 없습니다. "puri new" 명령이 본보기를 만들어 줍니다.',
            }),
          );
        Object.assign(folder, await loading(`${path}/${name}`, part));
      },
    });
  const readSources = async () => {
    const texts = [path, "solvers/_common"].flatMap(textsIn);
    return {
      sources: {
        ...folderSources(job.slug, texts, textsIn(join(import.meta.dirname, "../figures"))),
        reference: folder.problem.reference,
      },
    };
  };
  const readProblem = async () => {
    const problem = await wholeProblem(modules);
    const program =
      problem.reference === undefined ? undefined : await loadProgram(modules, problem);
    return { problem, program, solve: program };
  };
  const isSound =
    (await read("problem.ts", readProblem)) &&
    ((folder.program && !files.includes("solve.ts")) ||
      (await read("solve.ts", async () => ({ solve: await loadPlainSolve(modules) })))) &&
    (await read("", readSources));
  if (!isSound) return undefined;

  // Mistakes and figures import the edits, so each would only repeat an edit's fault.
  for (const name of files.filter((each) => each.endsWith(".diff"))) {
    const edits = async () => (await modules.import(name))?.default as unknown as Edits;
    if (!(await read(name, async () => ({ edited: { ...folder.edited, ...(await edits()) } })))) {
      return undefined;
    }
  }
  if (files.includes("fast.ts")) {
    await read("fast.ts", async () => ({ fast: await loadFastSolve(modules) }));
  }
  if (files.includes("mistakes.ts")) {
    await read("mistakes.ts", async () => {
      const mistakes = (await modules.import("mistakes.ts"))?.mistakes;
      if (!Array.isArray(mistakes))
        throw new Failure(
          localized({
            en: 'Export an array named "mistakes" from it.',
            ko: '이 파일에서 "mistakes"라는 배열을 export하세요.',
          }),
        );
      return { mistakes };
    });
  }
  if (files.includes("pitfalls.ts")) {
    await read("pitfalls.ts", async () => ({ pitfalls: await loadPitfalls(modules) }));
  }
  if (files.includes("figures.ts")) {
    await read("figures.ts", async () => {
      await expected(modules, "figures.ts", ["figures", "values"], {
        en: "Write: export const figures = { name: figure }.",
        ko: "이렇게 적으세요: export const figures = { name: figure }.",
      });
      return loadDrawings(modules);
    });
  } else Object.assign(folder, await loadDrawings(modules));
  return folder;
}
