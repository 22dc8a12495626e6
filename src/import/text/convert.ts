export type Flavour = "markdown" | "jekyll" | "obsidian" | "notion" | "html" | "pasted";

export interface References {
  /** For a target as written (a path, a root path, a wiki name): its new address, or nothing if it leads nowhere. */
  link(target: string): string | undefined;
  image(target: string): string | undefined;
}

export interface Converted {
  markdown: string;
  remoteImages: number;
  warnings: string[];
}

/** `body` has no front matter, BOM or CR. */
export function convert(body: string, _flavour: Flavour, _references: References): Converted {
  return { markdown: body.replaceAll("<", "&lt;"), remoteImages: 0, warnings: [] };
}
