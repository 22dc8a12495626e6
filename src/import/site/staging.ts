import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../core/failure.ts";
import { localized } from "../../core/messages.ts";
import type { Files } from "../../site/files.ts";
import { ORIGIN_FILE } from "./origin.ts";

/** Notes wait here until all are ready, so a stopped run leaves no half note and no dead link. */
export interface Staging {
  put(slug: string, files: Files): void;
  /** `updates` names the notes whose folders exist. */
  publish(slugs: string[], updates: Set<string>): void;
  remove(): void;
}

function isRunning(id: number): boolean {
  try {
    return process.kill(id, 0);
  } catch {
    return false;
  }
}

export function openStaging(root: string): Staging {
  const cache = join(root, ".cache");
  const notes = join(root, "content", "notes");
  const folder = join(cache, `import-${process.pid}`);
  const remove = (path: string): void => rmSync(path, { recursive: true, force: true });
  remove(folder);
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(cache)) {
    const id = Number(/^import-(\d+)$/.exec(name)?.[1]);
    if (!id || id === process.pid) continue;
    if (isRunning(id)) {
      remove(folder);
      throw new Failure(
        localized({
          en: `Another import is running. Wait for it, or delete ${join(cache, name)} if it has ended.`,
          ko: `다른 가져오기가 실행 중입니다. 끝날 때까지 기다리세요. 이미 끝났다면 ${join(cache, name)} 폴더를 지우세요.`,
        }),
      );
    }
    remove(join(cache, name));
  }
  return {
    put(slug, files) {
      remove(join(folder, slug));
      mkdirSync(join(folder, slug));
      for (const [name, content] of files) writeFileSync(join(folder, slug, name), content);
    },
    publish(slugs, updates) {
      // A listener keeps a signal from ending the process in the middle of the moves below.
      const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
      const wait = (): void => {};
      for (const signal of signals) process.on(signal, wait);
      try {
        mkdirSync(notes, { recursive: true });
        for (const slug of slugs) {
          if (updates.has(slug)) merge(join(folder, slug), join(notes, slug));
          else renameSync(join(folder, slug), join(notes, slug));
        }
      } finally {
        for (const signal of signals) process.off(signal, wait);
      }
    },
    remove: () => remove(folder),
  };
}

/**
 * Moves images first and the import record last. An existing image may have been edited, so it is
 * kept.
 */
function merge(from: string, to: string): void {
  const rank = (name: string): number => (name === ORIGIN_FILE ? 2 : Number(name.endsWith(".md")));
  for (const name of readdirSync(from).sort((a, b) => rank(a) - rank(b))) {
    if (rank(name) || !existsSync(join(to, name))) renameSync(join(from, name), join(to, name));
  }
}
