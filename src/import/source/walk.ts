import { type Dirent, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { decodeText } from "../../core/decode.ts";
import { localized } from "../../core/messages.ts";
import { causeOf } from "./read.ts";
import { isNoteName, scaffolding, skippedFolder } from "./scaffolding.ts";

export interface InputFile {
  /** Relative to the source's folder, in NFC and with forward slashes. */
  path: string;
  /** Bytes, since a zip file made on Korean Windows unpacks to names that are not UTF-8. */
  disk: Buffer;
}

export interface PathReport {
  path: string;
  reason: string;
}

export interface Source {
  folder: string;
  notes: InputFile[];
  /** Every file that may be read, notes included. */
  files: InputFile[];
  /** The paths of the images and solutions that are a part of some note. */
  used: Set<string>;
  /** False if one file was named, and not its folder. */
  isFolder: boolean;
  /** The folders that hold `.obsidian`. Each is empty, or ends in a slash. */
  vaults: string[];
  skipped: PathReport[];
  failed: PathReport[];
  /** Finds a file that `files` does not list. */
  lookUp(path: string): InputFile | undefined;
}

const LINK = {
  en: "a symbolic link, which is never followed",
  ko: "심볼릭 링크는 따라가지 않습니다",
};

/** Lists a folder, or one file and what lies beside it. `site` is never entered. */
export function walk(given: string, site: string): Source {
  const real = realpathSync(given);
  const found = statSync(real);
  if (!found.isDirectory() && !found.isFile())
    throw new Error(
      localized({ en: "it is not a file or a folder.", ko: "파일도 폴더도 아닙니다." }),
    );
  const folder = found.isFile() ? dirname(real) : real;
  const source: Source = {
    folder,
    notes: [],
    files: [],
    used: new Set(),
    isFolder: found.isDirectory(),
    vaults: [],
    skipped: [],
    failed: [],
    lookUp: (path) => (found.isFile() ? lookUpFile(folder, path) : undefined),
  };

  function enter(disk: Buffer, prefix: string, isDeep: boolean): void {
    const entries = list(disk);
    const names = entries.map(({ name }) => name);
    if (names.includes(".obsidian")) source.vaults.push(prefix);
    for (const { name, entry } of entries) {
      const file = {
        path: prefix + name,
        disk: Buffer.concat([disk, Buffer.from(sep), entry.name]),
      };
      const skip = (reason: string): number => source.skipped.push({ path: file.path, reason });
      if (entry.isFile()) {
        if (!name.startsWith(".")) source.files.push(file);
        else if (isDeep) skip(localized({ en: "a hidden file", ko: "숨김 파일입니다" }));
      } else if (!isDeep) continue;
      else if (entry.isSymbolicLink()) skip(localized(LINK));
      else if (!entry.isDirectory())
        skip(localized({ en: "not an ordinary file", ko: "일반 파일이 아닙니다" }));
      else {
        const reason =
          String(file.disk) === site
            ? localized({ en: "this site", ko: "지금 이 사이트의 폴더입니다" })
            : skippedFolder(name, names);
        try {
          if (reason) skip(reason);
          else enter(file.disk, `${file.path}/`, true);
        } catch (error) {
          source.failed.push({ path: file.path, reason: causeOf(error) });
        }
      }
    }
  }
  enter(Buffer.from(folder), "", found.isDirectory());

  if (found.isFile()) {
    const path = basename(real).normalize("NFC");
    if (!isNoteName(path))
      throw new Error(
        localized({
          en: "it is not a note. Name a .md, .html or .txt file, or a folder.",
          ko: "글 파일이 아닙니다. .md, .html, .txt 파일이나 폴더를 적으세요.",
        }),
      );
    source.notes = [{ path, disk: Buffer.from(real) }];
    return source;
  }
  const reasonFor = scaffolding(source.files.map(({ path }) => path));
  for (const file of source.files.filter(({ path }) => isNoteName(path))) {
    const reason = reasonFor(file.path);
    if (reason) source.skipped.push({ path: file.path, reason });
    else source.notes.push(file);
  }
  return source;
}

function list(disk: Buffer): { name: string; entry: Dirent<Buffer> }[] {
  return readdirSync(disk, { withFileTypes: true, encoding: "buffer" })
    .map((entry) => ({ name: decodeText(entry.name).normalize("NFC"), entry }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** A single note may be in a huge folder such as home, so its links are looked up one by one. */
export function lookUpFile(folder: string, path: string): InputFile | undefined {
  if (path.split("/").some((part) => part.startsWith("."))) return undefined;
  for (const form of [path, path.normalize("NFD")]) {
    const disk = join(folder, form);
    try {
      if (lstatSync(disk).isFile() && realpathSync(disk) === disk)
        return { path, disk: Buffer.from(disk) };
    } catch {
      // Not there in this form.
    }
  }
  return undefined;
}
