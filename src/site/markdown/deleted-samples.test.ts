import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createMarkdownProcessor } from "@astrojs/markdown-remark";
import { expect, onTestFinished, test } from "vitest";
import { markdownProcessor } from "./processor.ts";

test("only a sample's link to a deleted sample becomes its words", async () => {
  const root = mkdtempSync(join(tmpdir(), "puri-samples-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, ".puri"));
  mkdirSync(join(root, "content/notes/kept"), { recursive: true });
  writeFileSync(join(root, ".puri/engine.json"), JSON.stringify({ samples: ["kept", "gone"] }));
  const { options } = markdownProcessor({ root, base: "/", languages: ["en"] });
  const processor = await createMarkdownProcessor({ ...options, syntaxHighlight: false });
  const render = async (slug) => {
    const fileURL = pathToFileURL(join(root, `content/notes/${slug}/en.md`));
    return (await processor.render("[*a*](../gone/) [b](../kept/) [c](../typo/)", { fileURL }))
      .code;
  };
  const others = '<a href="/notes/kept/">b</a> <a href="/notes/typo/">c</a>';
  expect(await render("kept")).toBe(`<p><em>a</em> ${others}</p>`);
  expect(await render("mine")).toBe(`<p><a href="/notes/gone/"><em>a</em></a> ${others}</p>`);
});
