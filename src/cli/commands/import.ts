import { Failure } from "../../core/failure.ts";
import { localized } from "../../core/messages.ts";
import { languages, say } from "../../core/text.ts";
import type { Solved } from "../../import/facts/problem.ts";
import { report } from "../../import/report.ts";
import { type ImportJob, importNotes } from "../../import/run.ts";
import { IMAGE_MEGABYTES, NOTE_MEGABYTES } from "../../import/source/limits.ts";
import { loadProblem } from "../../problems/loader.ts";
import { onDisk, solverSlugs } from "../../problems/on-disk.ts";
import type { Command } from "../command.ts";
import { progressLine } from "../judge/progress.ts";
import { projectRoot, readSite, refuseOutsideSite } from "../project.ts";

/** In a log, which cannot be redrawn, progress is one line for so many notes. */
const NOTES_A_LINE = 100;

const STAGES = {
  reading: { en: "Reading", ko: "읽는 중" },
  converting: { en: "Converting", ko: "변환 중" },
};

async function solvedProblems(): Promise<Solved[]> {
  const solved: Solved[] = [];
  for (const slug of solverSlugs(projectRoot)) {
    try {
      const { number, title } = await loadProblem(onDisk(projectRoot, slug));
      if (number) solved.push({ slug, number, titles: languages.map((each) => say(title, each)) });
    } catch (error) {
      console.error(
        localized({
          en: `No note will get solvers/${slug}, which does not load: ${(error as Error).message}`,
          ko: `solvers/${slug} 솔버를 불러올 수 없어 어느 노트에도 연결하지 않습니다: ${(error as Error).message}`,
        }),
      );
    }
  }
  return solved;
}

export default {
  operands: {
    "<path>": {
      en: "A note, or a folder of them. It is only read",
      ko: "글 하나, 또는 글이 든 폴더. 읽기만 하고 바꾸지 않습니다",
    },
  },
  options: {
    "dry-run": {
      help: {
        en: "Show the plan, and write nothing",
        ko: "계획만 보여 주고 아무것도 쓰지 않습니다",
      },
    },
    verbose: {
      help: { en: "List every file in the report", ko: "보고서에 모든 파일을 나열합니다" },
    },
  },
  details: {
    en: [
      "Reads BaekjoonHub, Jekyll, velog, Tistory, Obsidian, Notion and plain text, and tells them",
      "apart by itself. A second run adds no duplicate and overwrites no edit. Nothing is downloaded.",
      `A note may be up to ${NOTE_MEGABYTES} MB, and an image up to ${IMAGE_MEGABYTES} MB. If a file fails, the rest go on, and`,
      "the exit code is 1.",
    ],
    ko: [
      "백준허브, Jekyll, velog, 티스토리, Obsidian, Notion, 일반 텍스트를 알아서 구별해 읽습니다.",
      "다시 실행해도 노트가 중복되거나 고친 내용을 덮어쓰지 않습니다. 아무것도 내려받지 않습니다.",
      `글은 ${NOTE_MEGABYTES} MB, 이미지는 ${IMAGE_MEGABYTES} MB까지 가져옵니다. 실패한 파일이 있어도 나머지는 계속 가져오며,`,
      "이때 종료 코드는 1입니다.",
    ],
  },

  async run([from], options) {
    refuseOutsideSite();
    const progress = progressLine(process.stderr);
    const onProgress: ImportJob["onProgress"] = (stage, done, total) => {
      const label = localized(STAGES[stage]);
      const count = localized({ en: `${done} of ${total}`, ko: `${done}/${total}` });
      if (process.stderr.isTTY) progress.show(label, count);
      else if (done && done % NOTES_A_LINE === 0) progress.show(`${label} ${count}`);
    };
    const isDryRun = options["dry-run"] === true;
    const outcome = await importNotes({
      from,
      root: projectRoot,
      language: (await readSite()).languages[0],
      solverSlugs: solverSlugs(projectRoot),
      solved: await solvedProblems(),
      isDryRun,
      onProgress,
    }).finally(progress.clear);

    const { steps, skipped, failed } = outcome;
    if (steps.length + skipped.length + failed.length === 0) {
      throw new Failure(
        localized({
          en: `${JSON.stringify(from)} holds no .md, .html or .txt file. Name the folder of your notes, unpacked if it is a zip file.`,
          ko: `${JSON.stringify(from)} 안에 .md, .html, .txt 파일이 없습니다. 글이 든 폴더를 적으세요. zip 파일이라면 먼저 압축을 푸세요.`,
        }),
      );
    }
    console.log(report(outcome, { isDryRun, isVerbose: options.verbose === true }));
    return failed.length ? 1 : 0;
  },
} satisfies Command;
