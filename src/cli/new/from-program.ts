import { Failure } from "../../core/failure.ts";
import { localized } from "../../core/messages.ts";
import type { Language } from "../../core/text.ts";
import { infer } from "../../infer/infer.ts";
import { apply } from "../../site/files.ts";
import { projectRoot } from "../project.ts";
import { readAccepted } from "./accepted.ts";
import { refuseClashes } from "./clashes.ts";
import { existingNote } from "./existing.ts";
import { noteFiles } from "./fill.ts";
import { describeGuess, guessing, problemSource } from "./guessed.ts";
import { afterProgram } from "./next-steps.ts";
import type { Request } from "./request.ts";

type Asked = Request & { from: string; samples: string[]; hasTitle: boolean };

/** Writes a solver folder around an accepted program, and a note unless there is one. Gives the report. */
export async function fromProgram(asked: Asked, languages: readonly Language[]): Promise<string> {
  const { slug } = asked;
  const [language] = languages;
  const note = existingNote(projectRoot, slug);
  const title = note && !asked.hasTitle ? note.title : asked.title;
  const request = { ...asked, title, number: asked.number ?? note?.number };
  await refuseClashes(projectRoot, request, note !== undefined);

  const accepted = await readAccepted(asked.from, asked.samples);
  const { program, file, samples, callable } = accepted;
  const inputs = samples.map(({ input }) => input);
  console.error(localized(guessing));
  const inference = await infer(program, inputs, callable);
  if (callable && !inference.found && !inference.types) {
    throw new Failure(
      localized({
        en: `${asked.from}: ${callable.name} takes or returns an object, null or an array of mixed types, which the judge cannot pass.\nGive a program that reads the standard input instead. Nothing was written.`,
        ko: `${asked.from}: ${callable.name} 함수의 인자나 반환값에 객체, null, 또는 타입이 섞인 배열이 있어 채점기가 전달할 수 없습니다.\n표준 입력을 읽는 프로그램을 대신 쓰세요. 파일은 만들지 않았습니다.`,
      }),
    );
  }
  const files = new Map([
    [`solvers/${slug}/${file}`, program.source],
    [`solvers/${slug}/problem.ts`, problemSource(request, accepted, inference, language)],
    ...(note ? [] : noteFiles("program-note", request, languages, new Date())),
  ]);
  // Inference takes seconds, in which another command may have taken the slug.
  await refuseClashes(projectRoot, request, note !== undefined);
  apply(projectRoot, files);
  const steps = afterProgram(slug, [...files.keys()], inference.found !== undefined, note?.paths);
  return [describeGuess(accepted, inference), steps].map(localized).join("\n\n");
}
