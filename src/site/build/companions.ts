import { readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { VitePlugin } from "../../problems/vite-plugin.ts";
import { ENGINE } from "./engine.ts";

/** A module in one of these folders may have a companion of the same name in the other. */
const FOLDERS = [
  ["figures/scenes", "ui/scenes/extra-views"],
  ["core/formats", "ui/input/editors"],
];
/** Types of value have no editor of their own: the editor of a whole format has fields for them. */
const SHARED: Record<string, string> = { "number-types": "Parts", "word-types": "Parts" };

/**
 * Makes a module that a solver folder imports bring its view or editor to the browser, so a page loads
 * that exactly when its solver uses the module. The import cannot be written in the source, since
 * Node loads solver folders too, and reads neither JSX nor styles.
 */
export function companions(): VitePlugin[] {
  return [byModule(), byKind()];
}

const importsOf = (files: string[]): string =>
  files.map((file) => `\nimport ${JSON.stringify(file)};`).join("");

function byModule(): VitePlugin {
  return {
    name: "puri:companions",
    applyToEnvironment: ({ name }) => name === "client",
    transform: {
      filter: { id: FOLDERS.map(([folder]) => new RegExp(`/${folder}/[\\w-]+\\.ts(\\?|$)`)) },
      handler(code, id) {
        const [, folder, name] = /^(.*)\/([\w-]+)\.ts/.exec(id.split("?")[0]) ?? [];
        const views = FOLDERS.find(([own]) => folder === `${ENGINE}/${own}`)?.[1];
        const files = [
          `${ENGINE}/${views}/${SHARED[name] ?? name}.tsx`,
          `${ENGINE}/${views}/sheet.ts`,
        ];
        // By its listing, since some file systems would take parts.tsx for Parts.tsx.
        if (!views || !readdirSync(dirname(files[0])).includes(basename(files[0])))
          return undefined;
        return { code: code + importsOf(files), map: null };
      },
    },
  };
}

/** These scenes are written as plain objects, so it is their name in a solver folder that brings the view. */
const PLAIN_KINDS = /["'`](number-line|overview|tokens|tree)["'`]|\b(overview)Of\b/g;

function byKind(): VitePlugin {
  return {
    name: "puri:companions-by-kind",
    applyToEnvironment: ({ name }) => name === "client",
    transform: {
      filter: { id: /\/solvers\/.*\.[jt]s(\?|$)/ },
      handler(code) {
        const named = [...code.matchAll(PLAIN_KINDS)].map(([, kind, built]) => kind ?? built);
        if (named.length === 0) return undefined;
        // An overview's styles are among those of every island.
        const sheet = named.every((kind) => kind === "overview") ? [] : ["sheet.ts"];
        const kinds = new Set(named.map((kind) => `${kind}.tsx`));
        const files = [...kinds, ...sheet].map((file) => `${ENGINE}/${FOLDERS[0][1]}/${file}`);
        return { code: code + importsOf(files), map: null };
      },
    },
  };
}
