import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Files, linkPackages, write } from "../../tests/support/scratch-site.ts";
import { asNoteFiles, plainNotes } from "../generated-notes.ts";
import { copyForNpm, npmRun, recordPackages } from "../launcher.ts";
import { COMMIT, copyRelease, hasRelease, releasePackages } from "../release.ts";
import { median, type Row } from "../row.ts";

const COUNTS = [6, 500];
const NOTE = "notes/laboratory/";
const ROUNDS = 3;
const TARGET = 0.5;
const PATIENCE_MS = 300_000;
/** Astro and Puri each save their caches within ten seconds, and no author stops sooner. */
const READING_MS = 11_000;

interface Start {
  clock: number;
  processor: number;
}

/** Seconds from `npm start` to the whole HTML of a note. */
async function start(root: string, keepMs = 0): Promise<Start> {
  const began = performance.now();
  const server = npmRun("start", root);
  let isRunning = true;
  void server.exited.finally(() => {
    isRunning = false;
  });
  try {
    while (isRunning && performance.now() - began < PATIENCE_MS) {
      const address = /Local\s+(http:\/\/localhost:\d+\/)/.exec(server.output())?.[1];
      if (!address) {
        await sleep(20);
        continue;
      }
      const response = await fetch(address + NOTE, { headers: { accept: "text/html" } });
      if (!(await response.text()).includes("</article>") || !response.ok) break;
      const taken = { clock: (performance.now() - began) / 1000, processor: server.usage.seconds };
      await sleep(keepMs);
      return taken;
    }
    throw new Error(`${root} did not serve ${NOTE}:\n${server.output().slice(-3000)}`);
  } finally {
    await server.stop();
  }
}

/** From empty caches, and then again. It removes the site. */
async function twoStarts(root: string, files: Files): Promise<Start[]> {
  try {
    await write(root, files);
    return [await start(root, READING_MS), await start(root)];
  } finally {
    await rm(root, { recursive: true, force: true });
  }
}

export async function measure(): Promise<Row[]> {
  const target = `at most ${TARGET}×`;
  if (!hasRelease()) {
    const measured = `not measured: the git history lacks ${COMMIT}. Run this in a full clone`;
    return [{ what: `npm start against ${COMMIT}`, measured, target, isMet: false }];
  }
  const packages = await releasePackages();
  const rows: Row[] = [];
  for (const count of COUNTS) {
    const rounds: Record<"before" | "now", Start[][]> = { before: [], now: [] };
    // In turns, since the machine's speed drifts.
    for (let round = 0; round < ROUNDS; round++) {
      const release = await copyRelease();
      await linkPackages(release, packages);
      await recordPackages(release, packages);
      const samples = await readdir(join(release, "content/notes"));
      const files = asNoteFiles(plainNotes(count - samples.length));
      rounds.before.push(await twoStarts(release, files));
      rounds.now.push(await twoStarts(await copyForNpm(samples), files));
    }
    for (const [at, which] of ["First", "Second"].entries()) {
      const taken = (side: "before" | "now", key: keyof Start): number =>
        median(rounds[side].map((starts) => starts[at][key]));
      const ratio = (key: keyof Start): number => taken("now", key) / taken("before", key);
      const show = (key: keyof Start, unit: string): string =>
        `${ratio(key).toFixed(2)}× (${taken("now", key).toFixed(1)} against ${taken("before", key).toFixed(1)} ${unit})`;
      rows.push({
        what: `${which} npm start to a note, with ${count} notes, against ${COMMIT}`,
        measured: `${show("clock", "s")}, ${show("processor", "CPU-s")}`,
        target,
        isMet: ratio("clock") <= TARGET,
      });
    }
  }
  return rows;
}
