import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { PhrasingContent, Root } from "mdast";
import { dependOn } from "../cache/cached.ts";
import type { NoteFile } from "../markdown/note-file.ts";
import { type ParserHost, wrapParser } from "../markdown/parser.ts";
import { visit } from "../markdown/visit.ts";

const UNCLOSED = /closing tag for `<img>` \(\d+:\d+-(\d+):(\d+)\)/;
const EMBED = /!\[\[([^[\]|\n]+)(\|[^[\]\n]*)?\]\]/g;

/** True if `name` is a file, counted from the note's folder, of a kind that Astro publishes. */
export function isImageBeside(note: string | undefined, name: string): boolean {
  if (!note || name.startsWith("/") || !/\.(png|jpe?g|gif|webp|avif|svg)$/i.test(name))
    return false;
  try {
    return statSync(dependOn(resolve(dirname(note), name))).isFile();
  } catch {
    return false;
  }
}

/** Reads an `<img>` with no closing slash in MDX, and Obsidian's `![[a.png|40]]`. */
export function remarkImageSyntax(this: ParserHost) {
  wrapParser(this, (source, parse) => {
    // Only the parser can tell a tag from one that code mentions, so its error says where to close.
    for (let text = source; ; ) {
      try {
        return parse(text);
      } catch (error) {
        const [, line, column] = (UNCLOSED.exec((error as Error).message) ?? []).map(Number);
        const lines = text.split("\n");
        if (lines[line - 1]?.[column - 2] !== ">") throw error;
        lines[line - 1] =
          `${lines[line - 1].slice(0, column - 2)} /${lines[line - 1].slice(column - 2)}`;
        text = lines.join("\n");
      }
    }
  });
  return (tree: Root, file: NoteFile): void => {
    if (!String(file.value).includes("![[")) return;
    visit(tree, "text", ({ value }, index = 0, parent) => {
      const parts: PhrasingContent[] = [];
      let from = 0;
      for (const { 0: all, 1: name, 2: options = "", index: at } of value.matchAll(EMBED)) {
        if (!isImageBeside(file.path, name.trim())) continue;
        const alt = options.replace(/^\|(?!\d+(x\d+)?$)/, "");
        parts.push({ type: "text", value: value.slice(from, at) });
        parts.push({ type: "image", url: encodeURI(`./${name.trim()}`), alt });
        from = at + all.length;
      }
      if (from === 0) return;
      parent?.children.splice(index, 1, ...parts, { type: "text", value: value.slice(from) });
      return index + parts.length + 1;
    });
  };
}
