import { localized } from "../core/messages.ts";
import "./node-hooks.ts";
import { existsSync, globSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { Failure, unknown } from "../core/failure.ts";
import { type FolderFiles, loadProblem } from "./loader.ts";

export interface DiskFolder extends FolderFiles {
  path: string;
}

/** A solver folder of the site at `root`, as Node loads it. */
export function onDisk(root: string, slug: string): DiskFolder {
  const path = join(root, "solvers", slug);
  return {
    slug,
    path,
    import(name) {
      const file = join(path, name);
      return existsSync(file) ? import(pathToFileURL(file).href) : undefined;
    },
    // A file system that ignores case would find a name that the build does not.
    text: (name) =>
      readdirSync(path).includes(name) ? readFile(join(path, name), "utf8") : undefined,
  };
}

/** The folders that hold a file matching `pattern`. Those that start with `_` hold shared parts. */
export function solverSlugs(root: string, pattern = "problem.ts"): string[] {
  const files = globSync(`[!_]*/${pattern}`, { cwd: join(root, "solvers") });
  return [...new Set(files.map((file) => dirname(file)))].sort();
}

/** The solver with this folder name or problem number. */
export async function findSolver(root: string, name: string): Promise<DiskFolder> {
  const slugs = solverSlugs(root);
  if (slugs.includes(name)) return onDisk(root, name);
  if (!slugs.length) {
    throw new Failure(
      localized({
        en: `${join(root, "solvers")} has no solver. Add a folder with a problem.ts.`,
        ko: `${join(root, "solvers")}에 솔버가 없습니다. problem.ts가 든 폴더를 추가하세요.`,
      }),
    );
  }

  // One half-written problem must not keep the others from being found.
  const loaded = await Promise.allSettled(slugs.map((slug) => loadProblem(onDisk(root, slug))));
  const numbers = loaded.map((each) =>
    each.status === "fulfilled" && each.value.number ? String(each.value.number) : undefined,
  );
  const matches = slugs.filter((_, at) => numbers[at] === name);
  if (matches.length === 1) return onDisk(root, matches[0]);
  if (matches.length) {
    throw new Failure(
      localized({
        en: `More than one solver has the number ${name}. Use one of: ${matches.join(", ")}.`,
        ko: `문제 번호가 ${name}인 솔버가 여럿입니다. 다음 중 하나를 쓰세요: ${matches.join(", ")}.`,
      }),
    );
  }
  const broken = loaded.find((each) => each.status === "rejected");
  if (broken && /^\d+$/.test(name)) throw broken.reason;
  throw unknown("problem", name, [...slugs, ...numbers.flatMap((number) => number ?? [])]);
}
