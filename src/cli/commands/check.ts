import { basename } from "node:path";
import type { CheckResult } from "../../check/check.ts";
import { checkExamples } from "../../check/examples.ts";
import { noteFiles } from "../../check/notes.ts";
import { describe } from "../../check/report.ts";
import { checkSolvers, solverFolders } from "../../check/run.ts";
import { Failure, unknown } from "../../core/failure.ts";
import { localized } from "../../core/messages.ts";
import { findSolver } from "../../problems/on-disk.ts";
import type { Command } from "../command.ts";
import { projectRoot, readSite } from "../project.ts";
import { summary } from "../testing/tally.ts";

/** A folder is found without loading it, since it may be one that does not load. */
async function folderNamed(name: string): Promise<string> {
  const typed = basename(name).normalize("NFC");
  const folders = solverFolders(projectRoot);
  const folder = folders.find((slug) => slug.normalize("NFC") === typed);
  if (folder) return folder;
  const note = [...noteFiles(projectRoot)].find(({ slug }) => slug.normalize("NFC") === typed);
  if (note) return folders.includes(note.solver) ? note.solver : note.slug;
  if (folders.length > 0 && !/^\d+$/.test(name)) throw unknown("problem", name, folders);
  const found = await findSolver(projectRoot, name).catch((error: Error) => {
    if (error instanceof Failure) throw error;
    throw new Failure(
      localized({
        en: `No problem that loads has the number ${name}. Name its folder, or leave it out to check all.`,
        ko: `불러올 수 있는 문제 중에 ${name}번은 없습니다. 폴더 이름을 적거나, 전부 검사하려면 이 인자를 빼세요.`,
      }),
    );
  });
  return found.slug;
}

export default {
  operands: {
    "[problem]": {
      en: "A folder in solvers/ or content/notes/, or the problem's number (default: all)",
      ko: "solvers/나 content/notes/의 폴더 이름, 또는 문제 번호(기본: 전부)",
    },
  },
  options: {},
  details: {
    en: [
      "Checks samples, generated inputs, the fast solver, each language's program, mistakes,",
      "figures, regions, steps and translations. A compiler is needed only for the programs",
      "of a solver that a note uses. Runs each program in a note on the fences marked input and",
      "output. Exits with 1 on a fault, and 2 if a compiler is missing.",
    ],
    ko: [
      "예제, 자동 생성한 입력, 빠른 솔버, 언어별 프로그램, 실수, 그림, 영역, 단계, 번역을",
      "검사합니다. 컴파일러는 노트가 쓰는 솔버의 프로그램에만 필요합니다. 노트 속 프로그램은",
      "input과 output으로 표시한 코드 블록으로 실행해 봅니다. 종료 코드는 잘못된 곳이 있으면 1,",
      "컴파일러가 없으면 2입니다.",
    ],
  },

  async run([name]) {
    const only = name === undefined ? undefined : await folderNamed(name);
    const { languages } = await readSite().catch((error: Error) => {
      throw new Failure(
        localized({
          en: `site.config.ts does not load. ${error.message}`,
          ko: `site.config.ts를 불러올 수 없습니다. ${error.message}`,
        }),
        1,
      );
    });
    const counts = { passed: 0, failed: 0, skipped: 0 };
    let faults = 0;
    const report = (result: CheckResult): void => {
      counts[result.status]++;
      if (result.status === "failed" && !result.lacksCompiler) faults++;
      console.log(describe(result));
    };
    if (only === undefined || solverFolders(projectRoot).includes(only)) {
      await checkSolvers(projectRoot, { languages, only }, report);
    }
    await checkExamples(projectRoot, only, report);
    const { passed, failed, skipped } = counts;
    if (passed + failed + skipped === 0)
      console.log(
        localized({
          en: "There is no solver in solvers/ to check, and no note marks an example.",
          ko: "solvers/에 검사할 솔버가 없고, 예제를 표시한 노트도 없습니다.",
        }),
      );
    console.log(`\n${summary(counts)}`);
    return faults > 0 ? 1 : failed > 0 ? 2 : 0;
  },
} satisfies Command;
