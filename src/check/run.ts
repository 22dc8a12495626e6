import { globSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Subject } from "./check.ts";
import { checks } from "./checks.ts";
import { usedSolvers } from "./used-solvers.ts";

export interface Outcome {
  status: "passed" | "failed" | "skipped";
  name: string;
  detail?: string;
}

function failure(name: string, error: unknown): Outcome {
  return { status: "failed", name, detail: error instanceof Error ? error.message : String(error) };
}

async function open(path: string): Promise<Subject> {
  const { default: problem } = await import(pathToFileURL(join(path, "problem.ts")).href);
  if (!problem) throw new Error("Write: export default defineProblem({ … }).");
  return { path, problem, files: readdirSync(path).sort() };
}

async function* checkFolder(
  subject: Subject,
  slug: string,
  used: boolean,
): AsyncGenerator<Outcome> {
  for (const check of checks) {
    for (const file of check.files(subject)) {
      const name = `solvers/${slug}/${file} ${check.name}`;
      if (check.native && !used) {
        yield { status: "skipped", name, detail: "No note uses this solver." };
        continue;
      }
      try {
        await check.run(subject, file);
        yield { status: "passed", name };
      } catch (error) {
        yield failure(name, error);
      }
    }
  }
}

/** Runs every check on every solver folder of a site, whatever fails. */
export async function* checkSolvers(root: string): AsyncGenerator<Outcome> {
  const used = usedSolvers(root);
  const cwd = join(root, "solvers");
  for (const slug of globSync("[!_]*/problem.ts", { cwd }).map(dirname).sort()) {
    try {
      yield* checkFolder(await open(join(cwd, slug)), slug, used.has(slug));
    } catch (error) {
      yield failure(`solvers/${slug}/problem.ts loads`, error);
    }
  }
}
