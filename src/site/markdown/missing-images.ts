import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Root } from "mdast";
import { localized } from "../../core/messages.ts";
import { dependOn } from "../cache/cached.ts";
import { type NoteFile, noteError, placeOf } from "./note-file.ts";
import { decoded } from "./published-url.ts";
import { visit } from "./visit.ts";

/**
 * Astro stops at the first image that it cannot find, and names no line. Hidden from Astro as a
 * plain `<img>`, each one reaches the link check, which reports them all. The development server
 * has no such check, so there the first one is an error.
 */
export function remarkMissingImages({ command }: { command?: string }) {
  return (tree: Root, file: NoteFile): void => {
    const { path } = file;
    if (!command || !path) return;
    const defined = new Map<string, string>();
    visit(tree, "definition", ({ identifier, url }) => void defined.set(identifier, url));
    visit(tree, (node, index, parent) => {
      if (node.type !== "image" && node.type !== "imageReference") return;
      const src = node.type === "image" ? node.url : defined.get(node.identifier);
      if (!src || !parent || index === undefined) return;
      if (URL.canParse(src) || src.startsWith("/")) return;
      if (existsSync(dependOn(resolve(dirname(path), decoded(src))))) return;
      if (command === "dev") {
        const place = placeOf(file, node.position?.start.line);
        throw noteError(
          localized({
            en: `${place}: there is no image ${decoded(src)}. Put it there, or correct its name.`,
            ko: `${place}: ${decoded(src)} 이미지가 없습니다. 파일을 그 자리에 두거나 이름을 고치세요.`,
          }),
        );
      }
      const data = { hName: "img", hProperties: { src, alt: node.alt ?? "" } };
      parent.children[index] = { type: "emphasis", children: [], data };
    });
  };
}
