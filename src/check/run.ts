import { availableParallelism } from "node:os";
import { localized } from "../core/messages.ts";
import type { Language } from "../core/text.ts";
import { solverSlugs } from "../problems/on-disk.ts";
import type { CheckResult } from "./check.ts";
import { readNotes } from "./notes.ts";
import type { FolderJob } from "./solver-folder.ts";
import { checkFolder } from "./watch.ts";

export interface CheckOptions {
  languages: readonly Language[];
  /** One folder of `solvers/`. Left out, all of them. */
  only?: string;
  /** How long one call into a solver or figure may compute. It only catches a hang. */
  limitMs?: number;
}

/** Also those with a solver and no problem, which is a fault to report. */
export function solverFolders(root: string): string[] {
  return solverSlugs(root, "{problem,solve}.ts");
}

/** Runs every check on a site's solver folders, whatever fails. Results come folder by folder. */
export async function checkSolvers(
  root: string,
  { languages, only, limitMs = 10_000 }: CheckOptions,
  report: (result: CheckResult) => void,
): Promise<void> {
  const notes = readNotes(root);
  const folders = solverFolders(root);
  for (const [slug, files] of only ? [] : notes) {
    if (folders.includes(slug)) continue;
    for (const [file, [first]] of Object.entries(files)) {
      if (!first) continue;
      const detail = localized({
        en: `Line ${first.line} needs solvers/${slug}/, which is not there. Add it, or name another folder with "solver:" in the front matter.`,
        ko: `${first.line}번째 줄에 필요한 solvers/${slug}/ 폴더가 없습니다. 폴더를 만들거나, 프런트매터의 "solver:"에 다른 폴더를 적으세요.`,
      });
      report({
        status: "failed",
        name: localized({ en: `${file} has a solver`, ko: `${file}: 솔버가 있는지` }),
        detail,
      });
    }
  }

  const jobs = (only ? [only] : folders).map((slug): FolderJob => {
    const compilers = notes.has(slug) ? "needed" : only ? "if-installed" : "unused";
    return { slug, languages, mentions: notes.get(slug) ?? {}, compilers };
  });
  const runs = jobs.map((job) => ({ job, held: [] as CheckResult[], isOver: false }));
  let shown = 0;
  const flush = (): void => {
    for (; shown < runs.length; shown++) {
      for (const result of runs[shown].held.splice(0)) report(result);
      if (!runs[shown].isOver) return;
    }
  };
  const waiting = runs.values();
  const work = async (): Promise<void> => {
    for (const run of waiting) {
      await checkFolder(root, run.job, limitMs, (result) => {
        run.held.push(result);
        flush();
      });
      run.isOver = true;
      flush();
    }
  };
  await Promise.all(Array.from({ length: Math.min(4, availableParallelism()) }, work));
}
