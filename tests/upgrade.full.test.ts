// A site that release 0.1 made, with its author's own work in it, is given this engine.
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { findHeadlessShell, launchOptions } from "../scripts/chromium.ts";
import { apply, asJson } from "../src/site/files.ts";
import {
  attempt,
  commitAll,
  contents,
  packInto,
  run,
  serving,
  withNpm,
  withOwnNpxFolder,
} from "./support/author.ts";
import { judgeOn, labProgram } from "./support/judge-panel.ts";

const RELEASE = "f71725d";
const AUTHORS = ["content", "solvers", "public", "site.config.ts"];
const OWN_FILES = {
  "src/core/twice.ts": `import { grouped } from "./text.ts";
export const twice = (n: number): string => grouped(2 * n);`,
  "src/pages/mine.astro": `---
import isNumber from "is-number";
import { twice } from "../core/twice.ts";
import Page from "../site/layouts/Page.astro";
---
<Page language="en" title="Mine"><p>{twice(600)} {String(isNumber(1))}</p></Page>`,
  "solvers/streak/solve.test.ts": `import { expect, test } from "vitest";
import { twice } from "../../src/core/twice.ts";
import { solve } from "./solve.ts";
test("mine", () => expect(twice(solve({ N: 2, days: [1, 1] }))).toBe("4"));`,
};

const project = join(import.meta.dirname, "..");
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "puri-released-")));
const made = join(scratch, "made");
const site = join(scratch, "clone");
const read = (root, path) => readFileSync(join(root, path), "utf8");
let npm10 = {};
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

beforeAll(async () => {
  const released = join(scratch, "released");
  mkdirSync(released);
  await run(project, ["git", "archive", "--output", join(scratch, "released.tar"), RELEASE]);
  await run(released, ["tar", "-xf", "../released.tar"]);
  await run(released, [process.execPath, "src/cli/main.ts", "init", made]);
  await run(made, [process.execPath, "src/cli/main.ts", "new", "streak"]);
  for (const place of ["content/notes", "solvers"]) {
    for (const name of readdirSync(join(made, place))) {
      if (!/^(_common|laboratory|streak)$/.test(name)) {
        rmSync(join(made, place, name), { recursive: true });
      }
    }
  }
  const own = JSON.parse(read(made, "package.json"));
  own.scripts.hello = "echo hello";
  own.dependencies["is-number"] = "7.0.0";
  apply(made, new Map([...Object.entries(OWN_FILES), ["package.json", asJson(own)]]));
  appendFileSync(join(made, "src/core/text.ts"), "// Mine.\n");
  npm10 = await withNpm("10.9.11", scratch);
}, 300_000);

test("under npm 10, the upgrade leaves the author's files alone and keeps an edit", async () => {
  const before = contents(made, [...AUTHORS, ...Object.keys(OWN_FILES)]);
  const edit = read(made, "src/core/text.ts");
  const upgrade = ["npx", "--package", await packInto(scratch), "puri", "upgrade"];
  const variables = { ...npm10, ...(await withOwnNpxFolder(scratch)) };
  const report = await run(made, upgrade, variables);

  expect(contents(made, [...AUTHORS, ...Object.keys(OWN_FILES)])).toEqual(before);
  const [, backup] = /are in (\S+):\n {2}src\/core\/text\.ts\n\n/.exec(report);
  expect(read(made, `${backup}/src/core/text.ts`)).toBe(edit);
  expect(report).toContain("stay where they are:\n  src/core/twice.ts\n  src/pages/mine.astro\n\n");
  expect(report).toMatch(/README\.md is yours.*\n {2}docs\/writing\.md\n/);
  expect(Object.keys(contents(made, ["bin", "docs", "scripts", "src", "templates"]))).toEqual([
    "scripts/run.js",
    "src/content.config.ts",
    "src/core/twice.ts",
    "src/pages/mine.astro",
  ]);
  expect(JSON.parse(read(made, "package.json"))).toMatchObject({
    scripts: { hello: "echo hello" },
    dependencies: { "is-number": "7.0.0" },
  });
  expect(read(made, "package-lock.json")).not.toMatch(/"resolved": "http/);

  const once = contents(made);
  await run(made, [...upgrade, "--force"], variables);
  expect(contents(made)).toEqual(once);

  // The released .gitignore lists tarballs and backups.
  await commitAll(made);
  await run(scratch, ["git", "clone", made, site]);
  expect(existsSync(join(site, backup))).toBe(true);
});

test("a fresh clone of it builds, passes its checks and resolves its types", async () => {
  const report = await run(site, ["npm", "test"], npm10);
  expect(report).toMatch(/^ok +solvers\/laboratory\/Main.java agrees/m);
  expect(report).toMatch(/^ok +solvers\/streak\/figures.ts draws/m);
  expect(report).toMatch(/Tests +1 passed/);
  const again = await attempt(site, ["npm", "run", "puri", "--", "upgrade"], npm10);
  expect(again).toMatchObject({ code: 2, err: expect.stringContaining("npx --package") });
  expect(read(site, "dist/mine/index.html")).toContain("1,200 true");
  await run(site, ["npx", "tsc", "--noEmit"]);
});

test.each(["preview", "start"])("its figures and judge run under npm run %s", async (script) => {
  const browser = await chromium.launch(launchOptions(findHeadlessShell()));
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));

  await serving(site, script, async (address) => {
    await page.goto(`${address}notes/streak/`);
    await page.locator("[data-figure]").scrollIntoViewIfNeeded();
    await page.locator("[data-figure][data-live]").getByText("Day 5 is a 1").first().waitFor();

    await page.goto(`${address}notes/laboratory/#judge`);
    const judge = judgeOn(page);
    await judge.open("lab.js", labProgram.javascript(true));
    await judge.button("Judge").click();
    await judge.verdict.getByText("Wrong answer").waitFor();
  });
  expect(errors).toEqual([]);
});
