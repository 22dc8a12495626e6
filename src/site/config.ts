import { type Language, languages, type Text } from "../core/text.ts";

export interface Site {
  title: Text;
  /** One line. It heads the home page. */
  description: Text;
  author: Text;
  /** Where the site is published. A path in it becomes the base of every link. */
  url: string;
  /** The first is served at the root, the others under their code. */
  languages: readonly [Language, ...Language[]];
  /** The live figure on the home page: a note's folder name, and a figure of its solver. */
  featured?: { note: string; figure: string };
}

/** Checks `site.config.ts`, whose types nothing enforces during a build. */
export function defineSite(site: Site): Site {
  if (!/^https?:\/\//.test(site.url) || !URL.canParse(site.url)) {
    throw new Error(
      `site.config.ts: url "${site.url}" is not a web address. Write it in full, as in "https://example.org/notes/".`,
    );
  }
  const known = new Set(site.languages.filter((language) => languages.includes(language)));
  if (known.size === 0 || known.size < site.languages.length) {
    throw new Error(
      `site.config.ts: languages is ${JSON.stringify(site.languages)}. List one or more of ${languages.join(", ")}, each once.`,
    );
  }
  return site;
}
