import { existsSync, readFileSync } from "node:fs";
import { localized } from "../../core/messages.ts";
import type { Text } from "../../core/text.ts";
import type { PageText } from "./page-text.ts";

/** What a plugin sees of unified's file. */
export interface NoteFile {
  path?: string;
  value: unknown;
  data: { astro?: { localImagePaths?: string[]; frontmatter?: { pageText?: PageText } } };
}

/** How many lines of the saved file come before the text that Astro gives to plugins. */
export function linesBeforeBody({ path, value }: NoteFile): number {
  if (!path || !existsSync(path)) return 0;
  const count = (text: string): number => text.trimEnd().split("\n").length;
  return count(readFileSync(path, "utf8")) - count(String(value));
}

/** Warns of a line of the note's body. Each build does so again, until the note is mended. */
export function warnAt(file: NoteFile, line: number, message: Text): void {
  globalThis.puriCache?.keepForThisRun();
  console.warn(`${file.path}:${linesBeforeBody(file) + line}: ${localized(message)}`);
}
