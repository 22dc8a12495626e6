import { mkdirSync, writeFileSync } from "node:fs";
import { localized } from "../core/messages.ts";
import { editedSolve } from "../core/mistakes.ts";
import { suggest } from "../core/suggest.ts";
import { signatureOf } from "../languages/function/signature.ts";
import { prepareAll } from "../languages/program.ts";
import { nameOf, type SourceFile } from "../problems/cut.ts";
import { applyEdit } from "../problems/edits/apply.ts";
import type { Edit } from "../problems/edits/parse.ts";
import { answerOf, answersFile, compare, rightAnswer, unlessAlike } from "./answers.ts";
import { type Check, type Claim, refuse } from "./check.ts";
import { type Case, randomCases, readable, samplesOf } from "./inputs.ts";
import { predictedCases } from "./mistakes.ts";
import { isNativeProgram, outputsOf } from "./programs.ts";
import { answered } from "./runs.ts";
import type { SolverFolder } from "./solver-folder.ts";
import { IT, itWith } from "./words.ts";

function unknownFiles({ files, path }: SolverFolder, { hunks }: Edit): string[] {
  return hunks.flatMap((hunk) =>
    hunk.files.flatMap((name) => {
      if (files.includes(name)) return [];
      const near = suggest(name, files);
      const fix = near
        ? localized({ en: `Did you mean ${near}?`, ko: `${near}의 오타인가요?` })
        : localized({
            en: "Name a file that lies directly in it.",
            ko: "그 폴더 바로 아래에 있는 파일을 적으세요.",
          });
      return localized({
        en: `${hunk.place}: ${path} has no ${name}. ${fix}`,
        ko: `${hunk.place}: ${path}에는 ${name} 파일이 없습니다. ${fix}`,
      });
    }),
  );
}

/** Writes the whole edited program where its author can open it and run it too. */
export function writeEdited(slug: string, program: SourceFile, edit: Edit): string {
  const place = `.cache/edits/${slug}/${edit.name}`;
  mkdirSync(place, { recursive: true });
  const file = `${place}/${nameOf(program)}`;
  writeFileSync(file, applyEdit(program, edit).text);
  return file;
}

const changes = ({ hunks }: Edit, program: SourceFile): boolean =>
  hunks.some(({ files }) => files.includes(nameOf(program)));

/** Compiles all the edited forms of a program at once. */
function prepareEdited(
  { slug, sources, problem }: SolverFolder,
  program: SourceFile,
): Promise<void> {
  const files = [...sources.edits.values()].flatMap((edit) => {
    try {
      return changes(edit, program) ? writeEdited(slug, program, edit) : [];
    } catch {
      // The edit's own claim says why it does not apply.
      return [];
    }
  });
  return prepareAll(files, signatureOf(problem.format));
}

const isReference = ({ path, problem }: SolverFolder, file: SourceFile): boolean =>
  file.path === `${path}/${problem.reference}`;

async function pageOutputs(folder: SolverFolder, source: string, cases: Case[]): Promise<string[]> {
  await answered(folder, cases, { source });
  return cases.map((each) => answerOf(folder, IT, { source }, each));
}

/** An edited program must print the same in every language as the edited solver does. */
async function verifyEdited(folder: SolverFolder, program: SourceFile, edit: Edit): Promise<void> {
  const { problem, mistakes, edited } = folder;
  const { name, place } = edit;
  const mistake = mistakes.find(({ id }) => id === name);
  const solve = mistake?.solve ?? (edited[name]?.solve && editedSolve(edited, name));
  const all = mistake
    ? predictedCases(folder, mistake, 4)
    : [...readable(problem, samplesOf(problem)), ...randomCases(problem, 6, 3)];
  const cases = await answered(folder, await answered(folder, all), solve || folder.solve);
  const file = writeEdited(folder.slug, program, edit);
  const ruleOut = mistake ? ', or rule the input out with "predicts"' : "";
  const fix = localized({
    en: `Fix the edit at ${place}${ruleOut}. The whole program is in ${file}.`,
    ko: `${place}의 수정 내용을 고치${mistake ? '거나 "predicts"로 이 입력을 제외하' : ""}세요. 수정을 적용한 프로그램 전체는 ${file}에 있습니다.`,
  });
  const outputs = isReference(folder, program)
    ? await pageOutputs(folder, applyEdit(program, edit).text, cases)
    : await outputsOf(folder, file, cases, fix);
  compare(
    unlessAlike(folder),
    cases,
    [itWith(name), (_, at) => outputs[at]],
    [
      answersFile(folder),
      (each) => (solve ? answerOf(folder, `"${name}"`, solve, each) : rightAnswer(folder, each)),
    ],
    fix,
  );
}

export const editsAgree: Check = (folder) => {
  const { own, edits } = folder.sources;
  const programs = own.filter(
    (file) => isReference(folder, file) || isNativeProgram(file.path.slice(folder.path.length + 1)),
  );
  const unprepared = new Set(programs.filter((file) => !isReference(folder, file)));
  return [...edits.values()].flatMap((edit): Claim[] => {
    const faults = unknownFiles(folder, edit);
    if (faults.length > 0) {
      return [
        {
          file: edit.place,
          name: { en: "edits files of its folder", ko: "같은 폴더의 파일만 수정하는지" },
          verify: () => refuse(faults),
        },
      ];
    }
    // Where the edited reference is itself the model, there is nothing to compare it with.
    const isModel = "source" in (folder.edited[edit.name]?.solve ?? {});
    return programs
      .filter((program) => !(isModel && isReference(folder, program)))
      .filter((program) => changes(edit, program))
      .map((program) => ({
        file: program.path,
        name: {
          en: `does as ${answersFile(folder)} does with the edit "${edit.name}"`,
          ko: `"${edit.name}" 수정을 적용한 결과가 ${answersFile(folder)}의 결과와 같은지`,
        },
        native: !isReference(folder, program),
        async verify() {
          if (unprepared.delete(program)) await prepareEdited(folder, program);
          await verifyEdited(folder, program, edit);
        },
      }));
  });
};
