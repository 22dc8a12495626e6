import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import sharp from "sharp";
import { serveFolder } from "../scripts/static-server.ts";
import laboratory from "../solvers/laboratory/problem.ts";
import { axeFaults, sidewaysScroll } from "./support/access.ts";
import { build, copyProject } from "./support/scratch-site.ts";

const picture = (height: number) =>
  sharp({ create: { width: 40, height, channels: 3, background: "teal" } });

test("imported notes build, link up, and get their problem's playground", async ({ page }) => {
  test.setTimeout(300_000);
  const root = await copyProject(["laboratory"]);
  const old = `${root}-old`;
  const files = {
    "lab.md":
      "---\ntitle: [백준] 14502번 #벽\n---\n1<=N<=8 {a} [큐](queue.md#넣고-빼기)\n<script>window.ran = 1</script>",
    "queue.md":
      "# 큐 100%?\n\n## 넣고 빼기\n\n![a](tall.png) ![b](named.gif) ![c](drawn.svg) ![d](bad.png) [e](draft.md)",
    "draft.md": "---\npublished: false\n---\n아직",
    "tall.png": await picture(20_000).png().toBuffer(),
    "named.gif": await picture(40).jpeg().toBuffer(),
    "drawn.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>',
    "bad.png": "not an image",
    "bad.md": Buffer.alloc(100),
  };
  mkdirSync(old);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(old, name), content);
  const server = await serveFolder(join(root, "dist"));
  try {
    const run = spawnSync(process.execPath, [join(root, "src/cli/main.ts"), "import", old], {
      encoding: "utf8",
    });
    expect(run.stdout).toMatch(/bad\.md: it is not text[\s\S]*Imported 3 notes/);
    expect(run.status).toBe(1);
    const { ok, output } = await build(root, [], {});
    expect(ok, output).toBe(true);

    await page.goto(new URL("/ko/notes/백준-14502번-벽/", server.url).href);
    await expect(page.locator(".prose")).toContainText("1<=N<=8 {a}");
    expect(await page.evaluate("window.ran")).toBeUndefined();
    await expect(page.getByRole("heading", { name: "직접 해 보기: 연구소" })).toBeVisible();
    await expect(page.locator(".desk")).toHaveAttribute("data-solver", "laboratory");
    const { input, output: answer } = laboratory.samples[1];
    await page.locator("#note-input").fill(input);
    await expect(page.locator("#note-answer")).toHaveText(
      new RegExp(`(^|\\D)${answer.trim()}(\\D|$)`),
    );
    expect(await axeFaults(page)).toEqual([]);
    expect(await sidewaysScroll(page)).toBe(0);

    await page.locator(".prose").getByRole("link", { name: "큐" }).click();
    await expect(page.locator(":target")).toHaveText("넣고 빼기");
    await expect(page.locator(".prose img:visible")).toHaveCount(3);
    expect(readFileSync(join(root, "dist/ko/notes/큐-100/index.html"), "utf8")).not.toMatch(
      // The styles of pictures name islands only to pass over them.
      /(?<!:not\(\.)island|Judge/,
    );
  } finally {
    await server.close();
    for (const folder of [root, old]) rmSync(folder, { recursive: true, force: true });
  }
});
