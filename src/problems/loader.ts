// Which file of a solver folder holds what. `bundled.ts` and `on-disk.ts` only reach the files.
import { authorFault } from "../core/author-faults.ts";
import { Failure } from "../core/failure.ts";
import type { Pitfalls, Timeout } from "../core/pitfalls.ts";
import type { Mistake, Problem } from "../core/problem.ts";
import type { Drawings, LiveSolver, ProgramSource, Solve } from "../core/solver.ts";
import { type FolderTexts, loadProgram } from "./program.ts";

type Exports = Partial<
  { default: Problem; solve: Solve; mistakes: Mistake[]; pitfalls: Pitfalls } & Drawings
>;

export interface FolderModules {
  slug: string;
  /** Imports a file of the folder. Gives nothing if the folder has no such file. */
  import(file: string): Promise<Exports> | undefined;
}

export type FolderFiles = FolderModules & FolderTexts;

async function required<Name extends keyof Exports>(
  folder: FolderModules,
  file: string,
  name: Name,
): Promise<NonNullable<Exports[Name]>> {
  const value = (await folder.import(file))?.[name];
  if (value) return value;
  throw new Failure(authorFault("noExport", folder.slug, file, name));
}

export function loadProblem(folder: FolderModules): Promise<Problem> {
  return required(folder, "problem.ts", "default");
}

/** The solver that listings and figures show. */
export function loadPlainSolve(folder: FolderModules): Promise<Solve> {
  return required(folder, "solve.ts", "solve");
}

export async function loadFastSolve(folder: FolderModules): Promise<Solve | undefined> {
  return folder.import("fast.ts")?.then(() => required(folder, "fast.ts", "solve"));
}

export async function loadSolver(folder: FolderModules): Promise<LiveSolver> {
  const [problem, solve] = await Promise.all([
    loadProblem(folder),
    loadFastSolve(folder).then(
      (fast) => fast ?? (folder.import("solve.ts") && loadPlainSolve(folder)),
    ),
  ]);
  // This throws the error for a missing file.
  if (!solve && !problem.reference) await loadPlainSolve(folder);
  return { slug: folder.slug, problem, solve };
}

export async function loadMistakes(folder: FolderModules): Promise<Mistake[]> {
  return (await folder.import("mistakes.ts"))?.mistakes ?? [];
}

export async function loadDrawings(folder: FolderModules): Promise<Drawings> {
  const { figures = {}, values = {} } = (await folder.import("figures.ts")) ?? {};
  return { figures, values };
}

export async function loadPitfalls(folder: FolderModules): Promise<Pitfalls> {
  return (
    (await folder.import("pitfalls.ts")?.then(() => required(folder, "pitfalls.ts", "pitfalls"))) ??
    {}
  );
}

/** What gives a folder's answers: its solver, or else its program. */
export async function loadAnswerer(folder: FolderFiles): Promise<Solve | ProgramSource> {
  const { problem, solve } = await loadSolver(folder);
  return solve ?? loadProgram(folder, problem);
}

/** All that a program is judged against. */
export async function loadReference(folder: FolderFiles): Promise<{
  problem: Problem;
  solve: Solve | ProgramSource;
  mistakes: Mistake[];
  timeouts?: readonly Timeout[];
}> {
  const [problem, solve, listed, { mistakes = [], timeouts }] = await Promise.all([
    loadProblem(folder),
    loadAnswerer(folder),
    loadMistakes(folder),
    loadPitfalls(folder),
  ]);
  return { problem, solve, mistakes: [...listed, ...mistakes], timeouts };
}
