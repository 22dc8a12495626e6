import { cached } from "../cache/cached.ts";
import { grammarNamed } from "./grammar.ts";

/** A stretch of one colour. `kind` is its class, and plain text has none. */
export interface TokenRun {
  kind?: string;
  text: string;
}

/** The runs of each line of `text`. A grammar that Shiki lacks gives plain text. */
export async function colour(text: string, grammar: string): Promise<TokenRun[][]> {
  const lang = grammarNamed(grammar);
  if (!lang) return text.split(/\r?\n/).map((line) => [{ text: line }]);
  return cached(["colour", lang, text], () => puriTokenize(text, lang));
}

declare global {
  var puriTokenize: typeof import("./tokenize.js").tokenize;
}

// The pages have a copy of this module, which would compile each grammar a second time.
globalThis.puriTokenize ??= async (text, lang) =>
  (await import("./tokenize.js")).tokenize(text, lang);

/**
 * Escaped HTML for each line of `text`. Leading spaces stay outside the spans, so a line can be
 * dedented afterwards.
 */
export async function highlight(text: string, grammar: string): Promise<string[]> {
  return (await colour(text, grammar)).map((runs) =>
    runs
      .map(({ kind, text }) =>
        kind
          ? escapeHtml(text).replace(/\S(.*\S)?/, `<span class=${kind}>$&</span>`)
          : escapeHtml(text),
      )
      .join(""),
  );
}

function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
