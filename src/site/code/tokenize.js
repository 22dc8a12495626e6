// Plain JavaScript, since a worker thread cannot load TypeScript from node_modules.
import { createCssVariablesTheme, createHighlighterCoreSync } from "shiki/core";
import { createJavaScriptRegexEngine } from "shiki/engine/javascript";
import { bundledLanguages } from "shiki/langs";

/** @typedef {import("./highlight.ts").TokenRun} TokenRun */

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

/**
 * The classes of `styles/code.css`. They are short because a listing holds hundreds.
 * @type {Record<string, string>}
 */
const classes = {
  "var(--token-keyword)": "tk",
  "var(--token-function)": "tf",
  "var(--token-constant)": "tn",
  "var(--token-string)": "ts",
  "var(--token-string-expression)": "ts",
  "var(--token-comment)": "tc",
};

// Slower than Oniguruma to compile the C++ grammar, but about twice as fast on each line after.
const regexes = createJavaScriptRegexEngine({ forgiving: true });
/** @type {typeof regexes} */
const engine = {
  createScanner: (patterns) => regexes.createScanner(patterns),
  // A piece of a Korean note has two bytes a letter even if it is all ASCII, and is matched more slowly.
  createString: (line) =>
    regexes.createString(
      /[^\0-\xff]/.test(line) ? line : Buffer.from(line, "latin1").toString("latin1"),
    ),
};
const shiki = createHighlighterCoreSync({ engine, themes: [theme], langs: [] });
/** @type {Map<string, Promise<void>>} */
const loaded = new Map();

/** A longer line is data, and a grammar can take minutes over it. */
const LONGEST_LINE = 1000;

/**
 * @param {string} text
 * @param {import("shiki/langs").BundledLanguage} lang
 * @returns {Promise<TokenRun[][]>}
 */
export async function tokenize(text, lang) {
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
    /** @type {TokenRun[]} */
    const runs = [];
    for (const { content, color } of tokens) {
      const last = runs.at(-1);
      const kind = classes[color ?? ""];
      if (last && (last.kind === kind || content.trim() === "")) last.text += content;
      else runs.push({ kind, text: content });
    }
    return runs;
  });
}
