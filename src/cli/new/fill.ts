import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Language, languages } from "../../core/text.ts";
import { sourceOf } from "../../infer/source.ts";
import type { Request } from "./request.ts";
import { withKoreanComments } from "./template-comments.ts";

const TEMPLATES = join(import.meta.dirname, "../../../templates");

function template(path: string): string {
  return readFileSync(join(TEMPLATES, path), "utf8").replaceAll("\r\n", "\n");
}

/** The files of a new note and its solver, by path from the site's root. */
export function newFiles(
  request: Request,
  wanted: readonly Language[],
  today: Date,
): Map<string, string> {
  const { slug, plain } = request;
  const files = new Map<string, string>();
  // The solver goes first, so that a running server never meets the note without it.
  for (const name of plain ? [] : readdirSync(join(TEMPLATES, "solver"))) {
    if (!/^\w+\.(ts|diff)$/.test(name)) continue;
    const text = template(`solver/${name}`);
    const code = inLanguages(wanted[0] === "ko" ? withKoreanComments(text) : text, wanted);
    files.set(`solvers/${slug}/${name}`, name === "problem.ts" ? named(code, request) : code);
  }
  return new Map([...files, ...noteFiles(plain ? "plain-note" : "note", request, wanted, today)]);
}

/** A note in each language, from this folder of templates. */
export function noteFiles(
  folder: "plain-note" | "note" | "program-note",
  request: Request,
  wanted: readonly Language[],
  today: Date,
): Map<string, string> {
  const files = new Map<string, string>();
  for (const language of wanted) {
    const name = `${language}.${folder === "plain-note" ? "md" : "mdx"}`;
    const rest = template(`${folder}/${name}`).slice("---\n".length);
    files.set(
      `content/notes/${request.slug}/${name}`,
      `---\n${frontMatter(request, today)}${rest}`,
    );
  }
  return files;
}

function frontMatter({ title, number }: Request, today: Date): string {
  const day = [today.getFullYear(), today.getMonth() + 1, today.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
  // A JSON string is a YAML string too.
  return `title: ${JSON.stringify(title)}\ndate: ${day}\n${number ? `number: ${number}\n` : ""}`;
}

/** Leaves out the texts that a site in one language would never show. */
function inLanguages(code: string, wanted: readonly Language[]): string {
  return languages
    .filter((language) => !wanted.includes(language))
    .reduce(
      (kept, other) =>
        kept.replace(
          new RegExp(`^ +${other}: .*\\n|(?<=\\{ )${other}: "[^"]*", |, ${other}: "[^"]*"`, "gm"),
          "",
        ),
      code,
    );
}

/** `problem.ts` with its title and number, laid out as the formatter would. */
function named(code: string, { title, number }: Request): string {
  return code.replace(
    /^ {2}title: .*$/m,
    () => `${number ? `  number: ${number},\n` : ""}${sourceOf(title, "title: ", ",", "  ")}`,
  );
}
