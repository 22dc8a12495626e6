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

/** A note's file as its author knows it: from the site's folder. */
export function shownPath(path = ""): string {
  return path.replaceAll("\\", "/").replace(/^.*\/(?=content\/(notes\/[^/]+|about)\/[^/]+$)/, "");
}

/** The place of a line of the body, for a message. */
export function placeOf(file: NoteFile, line = 1): string {
  return `${shownPath(file.path)}:${linesBeforeBody(file) + line}`;
}

/** A mistake in a note. The place is in the message, and a stack would point into the engine. */
export function noteError(message: string): Error {
  return Object.assign(new Error(message), { stack: "" });
}

/** How many lines of the saved file come before the text that Astro gives to plugins. */
function linesBeforeBody({ path, value }: NoteFile): number {
  if (!path || !existsSync(path)) return 0;
  const count = (text: string): number => text.trimEnd().split("\n").length;
  return count(readFileSync(path, "utf8")) - count(String(value));
}

/** Warns of a line of the note's body. Each build does so again, until the note is mended. */
export function warnAt(file: NoteFile, line: number, message: Text): void {
  globalThis.puriCache?.keepForThisRun();
  console.warn(`${placeOf(file, line)}: ${localized(message)}`);
}
