import { outsideCode } from "../text/markdown/prose.ts";
import { readText } from "./read.ts";
import { lookUpFile } from "./walk.ts";

const RAW = /(\{%-? *raw *-?%\}[\s\S]*?(?:\{%-? *endraw *-?%\}|$))/;
const INCLUDE =
  /\{%-? *include +([\w./-]{1,200})((?:\s+[\w-]+ *= *(?:"(?:\\.|[^"\\])*"|'[^']*'|\d+))*)\s*-?%\}/g;
const ARGUMENT = /([\w-]+) *= *(?:"((?:\\.|[^"\\])*)"|'([^']*)'|(\d+))/g;
const PARAMETER =
  /\{\{-? *include\.([\w-]+) *(?:\| *default: *(?:"([^"]*)"|'([^']*)'|(\d+)) *)?(?:\| *(?:relative_url|absolute_url) *)?-?\}\}/g;
/** The converter knows these by name, and keeps their captions. */
const KNOWN = /^(figure|image|img)|youtube/i;

/**
 * A Jekyll post with the blog's own includes filled in. Only a template that does no more than
 * place its parameters is used: one with logic stays a tag, which the converter reports.
 */
export function withIncludes(body: string, folder: string, post: string): string {
  const site = /^(.*\/)?(?=_(posts|drafts)\/)/.exec(post)?.[0] ?? "";

  function fill(tag: string, name: string, options: string): string {
    const file = KNOWN.test(name) ? undefined : lookUpFile(folder, `${site}_includes/${name}`);
    if (!file) return tag;
    const template = readText(file).trim();
    if (/\{[{%]/.test(template.replace(PARAMETER, ""))) return tag;
    const given = new Map(
      [...options.matchAll(ARGUMENT)].map(([, key, double, single, number]) => [
        key,
        double?.replaceAll('\\"', '"') ?? single ?? number,
      ]),
    );
    return (
      template
        // A tag that is spread over lines would not be read as one inside a paragraph.
        .replace(/<\w[^<>]*>/g, (opening) => opening.replace(/\s*\n\s*/g, " "))
        .replace(
          PARAMETER,
          (_all, key, double, single, number) =>
            given.get(key) || (double ?? single ?? number ?? ""),
        )
    );
  }

  return body
    .split(RAW)
    .map((part, index) =>
      index % 2 ? part : outsideCode(part, (prose) => prose.replace(INCLUDE, fill)),
    )
    .join("");
}
