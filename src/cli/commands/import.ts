import { Failure } from "../../core/failure.ts";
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

async function solvedProblems(): Promise<Solved[]> {
  const solved: Solved[] = [];
  for (const slug of solverSlugs(projectRoot)) {
    try {
      const { number, title } = await loadProblem(onDisk(projectRoot, slug));
      if (number) solved.push({ slug, number, titles: languages.map((each) => say(title, each)) });
    } catch (error) {
      console.error(
        `No note will get solvers/${slug}, which does not load: ${(error as Error).message}`,
      );
    }
  }
  return solved;
}

export default {
  operands: { "<path>": "A note, or a folder of them. It is only read" },
  options: {
    "dry-run": { help: "Show the plan, and write nothing" },
    verbose: { help: "List every file in the report" },
  },
  details: [
    "Reads BaekjoonHub, Jekyll, velog, Tistory, Obsidian, Notion and plain text, and tells them",
    "apart by itself. A second run adds no duplicate and overwrites no edit. Nothing is downloaded.",
    `A note may be up to ${NOTE_MEGABYTES} MB, and an image up to ${IMAGE_MEGABYTES} MB. If a file fails, the rest go on, and`,
    "the exit code is 1.",
  ].join("\n"),

  async run([from], options) {
    refuseOutsideSite();
    const progress = progressLine(process.stderr);
    const onProgress: ImportJob["onProgress"] = (stage, done, total) => {
      if (process.stderr.isTTY) progress.show(stage, `${done} of ${total}`);
      else if (done && done % NOTES_A_LINE === 0) progress.show(`${stage} ${done} of ${total}`);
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
        `${JSON.stringify(from)} holds no .md, .html or .txt file. Name the folder of your notes, unpacked if it is a zip file.`,
      );
    }
    console.log(report(outcome, { isDryRun, isVerbose: options.verbose === true }));
    return failed.length ? 1 : 0;
  },
} satisfies Command;
