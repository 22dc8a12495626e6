import { createCssVariablesTheme, createHighlighterCoreSync } from "shiki/core";
import { createJavaScriptRegexEngine } from "shiki/engine/javascript";
import { type BundledLanguage, bundledLanguages } from "shiki/langs";
import { cached } from "../cache/cached.ts";
import { grammarNamed } from "./grammar.ts";

const theme = createCssVariablesTheme({ variablePrefix: "--", fontStyle: false });
// Operators and `const` names stay plain: colour on every other word would drown the lit lines.
theme.tokenColors?.push(
  {
    scope: ["keyword.operator", "variable.other.constant", "variable.other.object"],
    settings: { foreground: "var(--foreground)" },
  },
  {
    scope: [
      "keyword.operator.new",
      "keyword.operator.expression",
      "keyword.operator.logical.python",
    ],
    settings: { foreground: "var(--token-keyword)" },
  },
);

/** The classes of `styles/code.css`. They are short because a listing holds hundreds. */
const classes: Record<string, string> = {
  "var(--token-keyword)": "tk",
  "var(--token-function)": "tf",
  "var(--token-constant)": "tn",
  "var(--token-string)": "ts",
  "var(--token-string-expression)": "ts",
  "var(--token-comment)": "tc",
};

// Slower than Oniguruma to compile the C++ grammar, but about twice as fast on each line after.
const regexes = createJavaScriptRegexEngine({ forgiving: true });
const engine: typeof regexes = {
  createScanner: (patterns) => regexes.createScanner(patterns),
  // A piece of a Korean note has two bytes a letter even if it is all ASCII, and is matched more slowly.
  createString: (line) =>
    regexes.createString(
      /[^\0-\xff]/.test(line) ? line : Buffer.from(line, "latin1").toString("latin1"),
    ),
};
const shiki = createHighlighterCoreSync({ engine, themes: [theme], langs: [] });
const loaded = new Map<BundledLanguage, Promise<void>>();

/** A longer line is data, and a grammar can take minutes over it. */
const LONGEST_LINE = 1000;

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
  var puriTokenize: typeof tokenize;
}

// The pages have a copy of this module, which would compile each grammar a second time.
globalThis.puriTokenize ??= tokenize;

async function tokenize(text: string, lang: BundledLanguage): Promise<TokenRun[][]> {
  if (!loaded.has(lang)) loaded.set(lang, shiki.loadLanguage(bundledLanguages[lang]));
  await loaded.get(lang);
  const lines = shiki.codeToTokensBase(text, {
    lang,
    theme: theme.name,
    // With its default time limit, Shiki leaves the rest of a line plain on a busy machine.
    tokenizeTimeLimit: 0,
    tokenizeMaxLineLength: LONGEST_LINE,
  });
  return lines.map((tokens) => {
    const runs: TokenRun[] = [];
    for (const { content, color } of tokens) {
      const last = runs.at(-1);
      const kind = classes[color ?? ""];
      if (last && (last.kind === kind || content.trim() === "")) last.text += content;
      else runs.push({ kind, text: content });
    }
    return runs;
  });
}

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
