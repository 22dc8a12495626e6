import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../core/failure.ts";
import { localized } from "../../core/messages.ts";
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
    const isSame = twin.normalize("NFC") === slug;
    throw new Failure(
      localized({
        en: `${parent}/${twin} already exists${isSame ? "" : `, and some disks take "${slug}" for it`}. Nothing was written. Choose another slug, or move that away first.`,
        ko: `${parent}/${twin} 폴더가 이미 있습니다.${isSame ? "" : ` 디스크에 따라서는 "${slug}" 폴더와 구별하지 못합니다.`} 파일은 만들지 않았습니다. 다른 이름을 고르거나 그 폴더를 먼저 옮기세요.`,
      }),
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
      localized({
        en: `solvers/${other} is already problem ${clash}. Nothing was written. For another note on it, add --plain, then write "solver: ${other}" in the front matter.`,
        ko: `${clash} 문제는 solvers/${other}에 이미 있습니다. 파일은 만들지 않았습니다. 같은 문제로 노트를 하나 더 쓰려면 --plain을 붙이고, 프런트매터에 "solver: ${other}" 줄을 넣으세요.`,
      }),
    );
  }
}
