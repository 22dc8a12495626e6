import { type BundledLanguage, bundledLanguages, codeToTokensBase } from "shiki";
import { createCssVariablesTheme } from "shiki/core";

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

/**
 * Escaped HTML for each line of `text`. Leading spaces stay outside the spans, so a line can be
 * dedented afterwards. A grammar that Shiki lacks gives plain text.
 */
export async function highlight(text: string, grammar: string): Promise<string[]> {
  const name = grammar.toLowerCase();
  const lang = Object.hasOwn(bundledLanguages, name) ? (name as BundledLanguage) : "text";
  // With its default time limit, Shiki leaves the rest of a line plain on a busy machine.
  const lines = await codeToTokensBase(text, { lang, theme, tokenizeTimeLimit: 0 });
  return lines.map((tokens) => {
    const runs: { kind?: string; text: string }[] = [];
    for (const { content, color } of tokens) {
      const last = runs.at(-1);
      const kind = classes[color ?? ""];
      if (last && (last.kind === kind || content.trim() === "")) last.text += content;
      else runs.push({ kind, text: content });
    }
    return runs
      .map(({ kind, text }) =>
        kind
          ? escapeHtml(text).replace(/\S(.*\S)?/, `<span class=${kind}>$&</span>`)
          : escapeHtml(text),
      )
      .join("");
  });
}

function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
