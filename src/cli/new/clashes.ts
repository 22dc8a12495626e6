import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../core/failure.ts";
import { loadProblem } from "../../problems/loader.ts";
import { onDisk, solverSlugs } from "../../problems/on-disk.ts";
import type { Request } from "./request.ts";

/** As a disk that ignores case compares names. */
const folded = (name: string): string => name.normalize("NFC").toLowerCase();

/**
 * Refuses a request that would touch, or be taken for, something that the site already has. With
 * `keepsNote`, the note of that slug is there already, and only gains a solver.
 */
export async function refuseClashes(
  root: string,
  { slug, number, plain }: Request,
  keepsNote = false,
): Promise<void> {
  for (const parent of [...(keepsNote ? [] : ["content/notes"]), ...(plain ? [] : ["solvers"])]) {
    const names = existsSync(join(root, parent)) ? readdirSync(join(root, parent)) : [];
    const twin = names.find((name) => folded(name) === folded(slug));
    if (twin === undefined) continue;
    const why = twin.normalize("NFC") === slug ? "" : `, and some disks take "${slug}" for it`;
    throw new Failure(
      `${parent}/${twin} already exists${why}. Nothing was written. Choose another slug, or move that away first.`,
    );
  }
  if (plain) return;

  // `puri judge 1000` takes a folder's name or a number, so either must lead to one solver.
  for (const other of solverSlugs(root)) {
    // A half-written problem must not keep a new one from being started.
    const taken = (await loadProblem(onDisk(root, other)).catch(() => undefined))?.number;
    const clash = [number, slug].find((name) => name && [other, `${taken}`].includes(`${name}`));
    if (!clash || (clash === slug && taken === undefined)) continue;
    throw new Failure(
      `solvers/${other} is already problem ${clash}. Nothing was written. For another note on it, add --plain, then write "solver: ${other}" in the front matter.`,
    );
  }
}
