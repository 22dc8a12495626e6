import { createMarkdownProcessor } from "@astrojs/markdown-remark";
import { expect, test } from "vitest";
import { sandboxFiles, sandboxFilesFor } from "../../languages/sandbox-files.ts";
import { scan } from "../build/scan.ts";
import { markdownProcessor } from "../markdown/processor.ts";

const { options } = markdownProcessor({ root: "/site", base: "/", languages: ["en"] });
const processor = await createMarkdownProcessor({ ...options, syntaxHighlight: false });

const shipped = (html) => [...sandboxFilesFor(scan(html).runs).keys()].sort();
const topFiles = (html) => shipped(html).filter((path) => !path.includes("/"));

const JAVA = "class Main { public static void main(String[] a) { System.out.println(1); } }";

test.each([
  ["python", "print(1)", ["frame.html", "pyodide.json", "python.js"]],
  ["java", JAVA, ["frame.html", "java.js", "tree-sitter.json"]],
  ["ts", "console.log(1)", ["frame.html", "javascript.js"]],
  ["python norun", "print(1)", []],
  ["python", "print(excerpt)", []],
])("a %j fence with %j ships %j", async (info, text, files) => {
  const { code } = await processor.render(`\`\`\`${info}\n${text}\n\`\`\``);
  expect(topFiles(code)).toEqual(files);
});

test("a reference program ships its own runtime, and a judge ships all", () => {
  const mark = '<template class="follow-input" data-reference="Main.java"></template>';
  expect(topFiles(mark)).toEqual(["frame.html", "java.js", "tree-sitter.json"]);
  expect(shipped('<div class="desk" data-solver="a">')).toEqual([...sandboxFiles.keys()].sort());
  expect(shipped('<div class="desk">')).toEqual([]);
});
