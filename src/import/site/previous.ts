import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { Failure } from "../../core/failure.ts";
import { localized } from "../../core/messages.ts";
import { readIfThere } from "../../site/files.ts";
import { digest, isSimilar, ORIGIN_FILE, ORIGIN_FORMAT, type Origin } from "./origin.ts";

/** A note that a previous run imported, in its current state. */
export interface PreviousImport {
  slug: string;
  origin: Origin;
  /** The name of its file, such as `ko.md`. */
  file: string;
  isEdited: boolean;
}

export interface Match {
  previous: PreviousImport;
  /** True if the match is reliable enough to overwrite the note with the source's new text. */
  isCertain: boolean;
}

const TEXT_KEYS = ["path", "title", "folderHash", "placeHash", "sourceHash", "sketch"] as const;

export function previousImports(notes: string): PreviousImport[] {
  return (existsSync(notes) ? readdirSync(notes).sort() : []).flatMap((slug) => {
    const record = join(notes, slug, ORIGIN_FILE);
    if (!existsSync(record)) return [];
    const files = readdirSync(join(notes, slug)).filter((name) => /^[a-z]{2}\.mdx?$/.test(name));
    if (!files.length) return [];
    const origin = readOrigin(record);
    // Git on Windows changes line endings, which does not count as an edit.
    const untouched = files.find(
      (name) =>
        digest(String(readIfThere(join(notes, slug, name))).replaceAll("\r\n", "\n")) ===
        origin.noteHash,
    );
    return [{ slug, origin, file: untouched ?? files[0], isEdited: !untouched }];
  });
}

function readOrigin(record: string): Origin {
  let origin: Origin | undefined;
  try {
    origin = JSON.parse(readFileSync(record, "utf8").trim());
  } catch {
    // Reported below, with the fix.
  }
  if (origin && origin.format > ORIGIN_FORMAT) {
    throw new Failure(
      localized({
        en: `${record} is from a newer Puri. Run puri upgrade, then import again.`,
        ko: `${record} 파일은 더 새로운 버전의 Puri가 만들었습니다. puri upgrade를 실행한 뒤 다시 가져오세요.`,
      }),
    );
  }
  if (origin && TEXT_KEYS.every((key) => typeof origin[key] === "string")) return origin;
  throw new Failure(
    localized({
      en: `${record} is damaged. Restore it, or delete it and its note may be imported once more.`,
      ko: `${record} 파일이 손상되었습니다. 복원하거나 지우세요. 지우면 같은 글을 한 번 더 가져올 수도 있습니다.`,
    }),
  );
}

/** Pairs sources with previous imports, one to one, trying the strongest evidence first. */
export function matchPrevious(sources: Origin[], previous: PreviousImport[]): Map<Origin, Match> {
  const matches = new Map<Origin, Match>();
  const free = new Set(previous);
  function pair(
    key: (origin: Origin) => string,
    fits: (now: Origin, then: Origin) => boolean,
    isCertain: typeof fits,
  ): void {
    const groups = Map.groupBy(free, ({ origin }) => key(origin));
    for (const now of sources.filter((each) => !matches.has(each))) {
      const found = groups.get(key(now))?.find((each) => free.has(each) && fits(now, each.origin));
      if (!found) continue;
      free.delete(found);
      matches.set(now, { previous: found, isCertain: isCertain(now, found.origin) });
    }
  }
  const [always, never] = [() => true, () => false];
  pair((each) => each.sourceHash, always, always);
  pair(
    (each) => each.placeHash,
    always,
    (now, then) => now.title === then.title || isSimilar(now, then),
  );

  // A source folder that was moved is recognised by its unchanged notes.
  const folders = new Set(sources.map(({ folderHash }) => folderHash));
  for (const [
    now,
    {
      previous: { origin },
    },
  ] of matches)
    if (now.path === origin.path) folders.add(origin.folderHash);
  const paths = new Set(sources.map(({ path }) => path));
  pair(
    (each) => each.path,
    (_now, then) => folders.has(then.folderHash),
    isSimilar,
  );

  pair((each) => `${each.title}/${posix.basename(each.path)}`, isSimilar, never);
  // A file that was renamed, and so has a new title.
  pair(
    (each) => each.sketch,
    (now, then) =>
      sources.length > 1 && !!now.sketch && folders.has(then.folderHash) && !paths.has(then.path),
    never,
  );
  return matches;
}
