// A folder's `reference`: the author's own accepted program.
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
  const said = `solvers/${folder.slug}/problem.ts has reference: ${JSON.stringify(reference)}`;
  if (!reference || !PROGRAM_NAME.test(reference)) {
    throw new Failure(
      `${said}. Name a .java, .py or .js file of that folder, or main.ts: only these run in a page.`,
    );
  }
  const text = await folder.text(reference);
  if (text === undefined) {
    throw new Failure(`${said}, but the folder has no such file. Add it, or correct the name.`);
  }
  return {
    source: text
      .replace(/^\uFEFF/, "")
      .replace(/\r\n?/g, "\n")
      .trimEnd(),
  };
}
