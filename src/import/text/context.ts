export type Flavour = "markdown" | "jekyll" | "obsidian" | "notion" | "html" | "pasted";

export interface References {
  /** For a target as written (a path, a root path, a wiki name): its new address, or nothing if it leads nowhere. */
  link(target: string): string | undefined;
  image(target: string): string | undefined;
  /** Saves an image that the note holds as a `data:` address, and gives its new one. */
  embedded?(kind: string, base64: string): string | undefined;
}

/** What each stage knows of the note in hand, and what it has to tell of it. */
export interface Context {
  flavour: Flavour;
  references: References;
  warnings: Set<string>;
  remoteImages: number;
}

/** A piece of the note, short and plain enough for one line of a report. */
export function quoted(text: string): string {
  const line = text.slice(0, 200).replace(/[\s\p{Cc}]+/gu, " ");
  return `"${line.length > 70 ? `${line.slice(0, 70)}…` : line.trim()}"`;
}
