import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { sortFiles } from "../site/content/file-names.ts";
import { readFrontMatter } from "../site/content/front-matter.ts";

/** Something of a solver folder that a note asks for. `solver` is the folder itself. */
export interface Mention {
  kind: "figure" | "value" | "region" | "mark" | "solver";
  name: string;
  line: number;
}

/** Code and comments, in which a component is only text. */
const INERT = /^[ \t>]*(`{3,}|~{3,})[\s\S]*?^[ \t>]*\1|(`+)[^\n]*?\2|\{\/\*[\s\S]*?\*\/\}/gm;
const COMPONENT =
  /(?<!\\)<(Figure|Value|Listing|Var|Playground|Program|Limits|Stepper)\b([^>]*)>([^<]*)/g;

function namedSolver(text: string, file: string): string | undefined {
  try {
    return readFrontMatter(text, file).solver;
  } catch {
    // The build reports broken front matter, with its place.
    return undefined;
  }
}

function* mentionsIn(source: string): Generator<Mention & { solver?: string }> {
  const text = source.replace(INERT, (code) => code.replace(/[^\n]/g, " "));
  for (const { 1: tag, 2: props, 3: inner, index } of text.matchAll(COMPONENT)) {
    const prop = (key: string): string | undefined =>
      new RegExp(`\\b${key}\\s*=\\s*\\{?\\s*(["'])(.*?)\\1`, "s").exec(props)?.[2];
    const at = { line: text.slice(0, index).split("\n").length, solver: prop("solver") };
    const name = prop("name");
    const regions = prop("regions")?.trim().split(/\s+/);
    if (tag === "Var") yield { ...at, kind: "mark", name: inner.trim() };
    else if (regions) yield* regions.map((name): Mention => ({ ...at, kind: "region", name }));
    else if (name === undefined) yield { ...at, kind: "solver", name: "" };
    else yield { ...at, kind: tag === "Value" ? "value" : "figure", name };
  }
}

interface NoteFile {
  /** Its path from the site's root. */
  file: string;
  text: string;
  slug: string;
  /** The solver that it names, or else its slug. */
  solver: string;
}

export function* noteFiles(root: string): Generator<NoteFile> {
  const cwd = join(root, "content/notes");
  const { notes } = sortFiles(globSync("*/*", { cwd }).map((path) => path.replaceAll("\\", "/")));
  for (const path of notes) {
    const [file, slug] = [`content/notes/${path}`, dirname(path)];
    const text = readFileSync(join(cwd, path), "utf8").replace(/\r\n?/g, "\n");
    yield { file, text, slug, solver: namedSolver(text, file) ?? slug };
  }
}

/** For each solver that notes use, what each of their files asks of it. */
export function readNotes(root: string): Map<string, Record<string, Mention[]>> {
  const bySolver = new Map<string, Record<string, Mention[]>>();
  for (const { file, text, solver: own } of noteFiles(root)) {
    const listOf = (slug: string): Mention[] => {
      const files = bySolver.get(slug) ?? {};
      bySolver.set(slug, files);
      files[file] ??= [];
      return files[file];
    };
    listOf(own);
    if (!file.endsWith(".mdx")) continue;
    for (const { solver = own, ...mention } of mentionsIn(text)) listOf(solver).push(mention);
  }
  return bySolver;
}
