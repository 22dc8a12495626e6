// A folder's `reference`: the author's own accepted program.
import { authorFault } from "../core/author-faults.ts";
import { Failure } from "../core/failure.ts";
import type { Problem } from "../core/problem.ts";
import type { ProgramSource } from "../core/solver.ts";

export interface FolderTexts {
  slug: string;
  /** Reads a program of the folder. Gives nothing if the folder has no such file. */
  text(file: string): Promise<string> | undefined;
}

/** The names that `bundled-programs.ts` finds. */
const PROGRAM_NAME = /^([^/\\]+\.(java|py|js)|main\.ts)$/;

export async function loadProgram(
  folder: FolderTexts,
  { reference }: Pick<Problem, "reference">,
): Promise<ProgramSource> {
  if (!reference || !PROGRAM_NAME.test(reference)) {
    throw new Failure(authorFault("unrunnableReference", folder.slug, reference));
  }
  const text = await folder.text(reference);
  if (text === undefined) {
    throw new Failure(authorFault("missingReference", folder.slug, reference));
  }
  return {
    source: text
      .replace(/^\uFEFF/, "")
      .replace(/\r\n?/g, "\n")
      .trimEnd(),
  };
}
