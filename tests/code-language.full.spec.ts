import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "./support/journey.ts";
import { judgeOn, sandboxDownloads } from "./support/judge-panel.ts";
import { testOnSiteWith } from "./support/scratch-journey.ts";

const read = (path) => readFileSync(join(import.meta.dirname, "..", path), "utf8");
const LAB = "notes/laboratory/";
const NO_JAVA = "notes/tomatoes/";

const note = "content/notes/laboratory/en.mdx";
const solver = "solvers/laboratory/solve.ts";
const test = testOnSiteWith(
  {
    "site.config.ts": read("site.config.ts").replace("url:", 'codeLanguage: "java", url:'),
    [solver]: `${read(solver)}\n// region: untranslated\nexport const extra = 1;\n// endregion\n`,
    [note]: `${read(note)}\n<Listing regions="untranslated" />\n`,
    "solvers/tomatoes/Main.java": null,
  },
  ["laboratory", "tomatoes"],
);

// In order and in one worker, so that all share one build.
test.describe.configure({ mode: "default" });

const selectedTabs = (page) => page.locator("[role=tab][aria-selected=true]").allTextContents();

async function bringAlive(page) {
  await page.mouse.wheel(0, 100);
  await expect(page.locator("[data-island]:not([data-live])")).toHaveCount(0, { timeout: 60_000 });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("listings and the judge open in Java, and a listing that lacks it in TypeScript", async ({
    page,
  }) => {
    await page.goto(LAB);
    const tabs = await selectedTabs(page);
    expect([new Set(tabs.slice(0, -1)), tabs.at(-1)]).toEqual([new Set(["Java"]), "TypeScript"]);
    await expect(page.locator(".desk select")).toHaveValue("java");
    await expect(page.locator(".desk textarea")).toHaveValue(/public class Main/);
    await page.goto(NO_JAVA);
    expect(await selectedTabs(page)).not.toContain("Java");
    await expect(page.getByRole("tabpanel").first()).toHaveAccessibleName(/TypeScript/);
  });
});

test("coming alive changes no tab and fetches no Java, and the reader's choices win", async ({
  page,
}) => {
  const judge = judgeOn(page);
  const files = sandboxDownloads(page);
  const shown = () =>
    page.locator("[data-region]").evaluateAll((all) => all.map(({ dataset }) => dataset.language));
  await page.goto(LAB);
  const built = [await selectedTabs(page), await shown()];
  await bringAlive(page);
  await judge.code.click();
  await expect(page.locator(".cm-content")).toContainText("public class Main");
  await page.waitForLoadState("networkidle");
  expect([await selectedTabs(page), await shown()]).toEqual(built);
  expect(files).toEqual({});

  await page.getByRole("tab", { name: "TypeScript" }).first().click();
  await judge.language.selectOption("javascript");
  await expect(judge.code).toContainText("require");
  await page.reload();
  await bringAlive(page);
  await expect(judge.language).toHaveValue("javascript");
  await expect.poll(async () => new Set(await selectedTabs(page))).toEqual(new Set(["TypeScript"]));
  await expect(page.getByRole("tabpanel").first()).toHaveAccessibleName(/TypeScript/);
});
