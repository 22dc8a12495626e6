import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writtenLanguage } from "./written-language.js";

test.each([
  ['url: "https://example.org/", languages: ["ko", "en"],', "ko"],
  ['// languages: ["ko"],\nlanguages: ["en", "ko"],', "en"],
  ["/* languages: ['en'] */ 'languages': [\r\n  'ko',\r\n],", "ko"],
  ['title: "Unclosed,\nlanguages: ["ko"', "ko"],
  ['languages: "ko",', "ko"],
  ["languages: chosen,", undefined],
])("reads %j as %s", (text, language) => {
  const root = mkdtempSync(join(tmpdir(), "puri-language-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, "site.config.ts"), text);
  expect(writtenLanguage(root)).toBe(language);
});
