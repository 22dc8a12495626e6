import type { Problem } from "../core/problem.ts";
import type { LiveSolver, Solve } from "../core/solver.ts";

// Lazy, so that a page downloads its own problem and no other.
const problems = import.meta.glob<{ default: Problem }>("/solvers/*/problem.ts");
const answers = import.meta.glob<{ solve: Solve }>("/solvers/*/{solve,fast}.ts");
const figures = import.meta.glob<Partial<LiveSolver>>("/solvers/*/figures.ts");

export async function loadSolver(slug: string): Promise<LiveSolver> {
  const folder = `/solvers/${slug}`;
  const loadProblem = problems[`${folder}/problem.ts`];
  const loadAnswer = answers[`${folder}/fast.ts`] ?? answers[`${folder}/solve.ts`];
  if (!loadProblem || !loadAnswer) {
    throw new Error(`solvers/${slug} needs both problem.ts and solve.ts. Add the missing one.`);
  }
  const [problem, answer, drawn] = await Promise.all([
    loadProblem(),
    loadAnswer(),
    figures[`${folder}/figures.ts`]?.(),
  ]);
  return {
    slug,
    problem: problem.default,
    solve: answer.solve,
    figures: drawn?.figures ?? {},
    values: drawn?.values ?? {},
  };
}
