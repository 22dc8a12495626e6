import { readFileSync } from "node:fs";
import { dirname, join, parse, relative, resolve } from "node:path";
import { localized } from "../../core/messages.ts";
import { editDistance } from "../../core/suggest.ts";
import type { Text } from "../../core/text.ts";
import { decoded, pageOf, publishedUrl, type SiteLocation } from "../markdown/published-url.ts";
import { type Built, type DeadLink, urlOf } from "./dead-links.ts";
import { filesIn, slashed } from "./files.ts";
import { words } from "./report-words.ts";

/** What follows `](`, `]:` or the name of an attribute. */
const WRITTEN_LINK =
  /(?:\]\(|\]:)\s*(?:<([^>]*)>|((?:[^\s()]|\([^\s()]*\))+))|=\s*\{?["']([^"']*)["']|=([^\s>]+)/g;

const FILE = /\.(png|jpe?g|gif|webp|avif|svg|mdx?)$/i;

/** One entry for each dead link: where it was written, what is wrong, and what to do. */
export function report(dead: DeadLink[], built: Built, layout: SiteLocation): string {
  const content = join(layout.root, "content");
  const contentFiles = filesIn(content).map((name) => join(content, name));
  // Two files can name one page. The one in a language of the site is its source, so it goes last.
  const isOffered = (file: string) => layout.languages.some((code) => parse(file).name === code);
  const sources = new Map(
    [...contentFiles, ...contentFiles.filter(isOffered)].map((file) => [
      pageOf(file, layout),
      file,
    ]),
  );
  /** A note with no translation is the source of its page in the other languages too. */
  const sourceOf = (url: string): string | undefined => {
    const rest = url.slice(built.base.length).replace(/^[a-z]{2}\//, "");
    const others = ["", ...layout.languages.map((code) => `${code}/`)];
    return [url, ...others.map((prefix) => built.base + prefix + rest)]
      .map((candidate) => sources.get(candidate))
      .find(Boolean);
  };
  const paths = [...built.files].map((file) => `/${file.replace(/(^|\/)index\.html$/, "$1")}`);

  function advice({ path, anchor }: DeadLink, written: string, source?: string): Text {
    if (anchor !== undefined && path !== undefined) {
      const guess = nearest(anchor, built.ids.get(path) ?? []);
      return words.noAnchor(decoded(urlOf(path, "/")), anchor, guess);
    }
    const target = decoded(written.replace(/[?#].*/s, ""));
    if (/^(www\.|[\w-]+\.(com|net|org|io|kr)(\/|$))/.test(target)) {
      return words.noScheme(written);
    }
    if (/^(file:|[a-z]:[\\/])/i.test(target)) return words.onDisk;
    if (source && !target.startsWith("/")) {
      if (contentFiles.includes(resolve(dirname(source), target))) {
        return pageOf(resolve(dirname(source), target), layout)
          ? words.draft()
          : words.notPublished;
      }
      const beside = contentFiles.map((file) => slashed(relative(dirname(source), file)));
      const guess = /\.\w+$/.test(target) && nearest(target.replace(/^\.\//, ""), beside);
      if (guess) return words.misspeltFile(guess);
      if (FILE.test(target)) {
        return words.noFile(slashed(relative(layout.root, resolve(dirname(source), target))));
      }
    }
    const inPublic = /^\/?(?:\.\.\/)*public(\/.+)/.exec(target)?.[1];
    if (inPublic) return words.inPublic(inPublic);
    const folder = /^((?:[a-z]{2}\/)?notes\/[^/]+)\/?$/.exec(path ?? "")?.[1];
    const unbuilt = folder && sourceOf(urlOf(`${folder}/`, built.base));
    if (unbuilt) return words.draft(slashed(relative(layout.root, unbuilt)));
    if (path === undefined) return words.outsideBase(built.base);
    const undoubled = `/${path}`.replace(decoded(built.base), "/");
    return words.noPage(path, nearest(undoubled, paths));
  }

  const entries = new Map<string, string>();
  for (const one of dead) {
    const url = urlOf(one.page, built.base);
    const source = sourceOf(url);
    const found = source ? locate(one.link, source, layout) : undefined;
    const file = source
      ? slashed(relative(layout.root, source))
      : localized(words.page(decoded(url)));
    const place = found ? `${file}:${found.line}` : file;
    // A link in a layout is dead on every page, and is told once.
    const key = `${found ? place : ""} ${one.link}`;
    if (entries.has(key)) continue;
    const written = found?.written ?? decoded(one.link);
    entries.set(key, `${place}: ${written}\n  ${localized(advice(one, written, source))}`);
  }
  return [localized(words.count(entries.size)), ...entries.values()].join("\n\n");
}

function locate(
  link: string,
  source: string,
  layout: SiteLocation,
): { line: number; written: string } | undefined {
  for (const [index, text] of readFileSync(source, "utf8").split("\n").entries()) {
    for (const match of text.matchAll(WRITTEN_LINK)) {
      const written = match.slice(1).find(Boolean) ?? "";
      const forms = [written, publishedUrl(written, source, layout)].map(decoded);
      if (!forms.includes(decoded(link))) continue;
      return { line: index + 1, written };
    }
  }
  return undefined;
}

function nearest(word: string, candidates: Iterable<string>): string | undefined {
  // By letter and not by syllable, so that one wrong key in Hangul counts as one.
  const plain = (text: string) => text.normalize("NFD").toLowerCase();
  const wanted = plain(word);
  const lastPart = wanted.split("/").findLast(Boolean) ?? "";
  let least = Math.max(2, lastPart.length / 3) + 1;
  let best: string | undefined;
  for (const candidate of candidates) {
    const name = plain(candidate);
    // The difference in length is a lower bound, and rules out most pages of a large site.
    if (Math.abs(name.length - wanted.length) >= least) continue;
    const apart = editDistance(wanted, name);
    if (apart < least) [least, best] = [apart, candidate];
  }
  return best;
}
