// Finds messages for the author's terminal that are written in English only.
import { globSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";

const SOURCES = [
  "bin/*.js",
  "src/{check,cli,import,infer,languages,problems,runtime/native,site}/**/*.{ts,js}",
  "src/core/failure.ts",
];
const SKIPPED = [
  "**/*.{test,fixture}.*",
  // These speak to a page's reader, from tables of their own.
  "**/sandbox/**",
  "src/site/{translations.ts,*/words.ts,code/assemble.ts}",
  // The one error of each is a programmer's.
  "src/languages/registry.ts",
  "src/site/markdown/cached-processor.ts",
];

/** Whatever is passed to one of these is shown. */
const SPEAKERS =
  /^(Failure|ToolchainError|MissingToolchain|CompileError|console\.\w+|say|localized|skip|(.*\.)?warn|(.*\.)?warnings\.(add|push))$/;
const HANGUL = /[가-힣]/;
const WORDS = /[a-z]{2,} [a-z]+/i;
const SENTENCE = /^[^\n;={]*[a-z]+ [a-z]+ [^\n;={]*[\w")][.?]$/i;

function textOf(node: ts.Node): string | undefined {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (!ts.isTemplateExpression(node)) return undefined;
  return [node.head, ...node.templateSpans.map((span) => span.literal)]
    .map(({ text }) => text)
    .join("0");
}

const isNamed = (node: ts.Node, name: string): node is ts.PropertyAssignment =>
  ts.isPropertyAssignment(node) && node.name.getText() === name;

function englishOnly(path: string, code: string): string[] {
  const file = ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true);
  const found: string[] = [];
  function report(node: ts.Node) {
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    found.push(`${path}:${line + 1}: ${node.getText().slice(0, 80)}`);
  }
  function visit(node: ts.Node, isShown: boolean) {
    // A table may also give the Korean of each English key.
    if (
      isNamed(node, "ko") ||
      (ts.isPropertyAssignment(node) && HANGUL.test(textOf(node.initializer) ?? ""))
    )
      return;
    if (isNamed(node, "en")) {
      const korean = node.parent.properties.find((each) => each.name?.getText() === "ko");
      const isCopy =
        korean && WORDS.test(textOf(node.initializer) ?? "") && !HANGUL.test(korean.getText());
      if (!korean || isCopy) report(node);
      return;
    }
    const text = textOf(node) ?? "";
    if (!HANGUL.test(text) && (isShown ? WORDS : SENTENCE).test(text)) return report(node);
    const isCall = ts.isCallOrNewExpression(node) && SPEAKERS.test(node.expression.getText());
    ts.forEachChild(node, (child) => visit(child, isShown || isCall || isNamed(node, "reason")));
  }
  visit(file, false);
  return found;
}

test.each([
  'throw new Failure("no such file");',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is code to scan
  "context.warnings.add(`${name} was removed`);",
  'const fix = "Check that the disk has room.";',
  'skipped.push({ path, reason: "a hidden file" });',
  'localized({ en: "Done" });',
  'localized({ en: "Try again.", ko: "Try again." });',
])("the scan finds %s", (code) => {
  expect(englishOnly("a.ts", code)).toHaveLength(1);
});

test("every message is in Korean too: write it as localized({ en, ko })", () => {
  const paths = globSync(SOURCES, { exclude: SKIPPED });
  expect(paths.length).toBeGreaterThan(100);
  expect(paths.flatMap((path) => englishOnly(path, readFileSync(path, "utf8")))).toEqual([]);
});
