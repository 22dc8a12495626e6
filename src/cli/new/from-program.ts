import { Failure } from "../../core/failure.ts";
import { type Language, say } from "../../core/text.ts";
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
  console.error(say(guessing, language));
  const inference = await infer(program, inputs, callable);
  if (callable && !inference.found && !inference.types) {
    throw new Failure(
      `${asked.from}: ${callable.name} takes or returns an object, null or an array of mixed types, which the judge cannot pass.\nGive a program that reads the standard input instead. Nothing was written.`,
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
  return [describeGuess(accepted, inference), steps]
    .map((text) => say(text, language))
    .join("\n\n");
}
