import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, quickIf, test } from "./support/journey.ts";
import { noteNamed, notes, pathOf } from "./support/notes.ts";
import { BUDGET, weigh } from "./support/weight.ts";

// The same window as the benchmark.
test.use({ viewport: { width: 1280, height: 900 } });

const dist = join(import.meta.dirname, "../dist");

// Korean takes more bytes, so each note is weighed in that.
const weighed = [...notes.map((note) => [note, "ko"]), [noteNamed("laboratory"), "en"]];
for (const [note, language] of weighed) {
  const title = `${note.slug} in ${language} keeps to its byte budgets`;
  test(title, quickIf(language === "ko"), async ({ page }) => {
    test.slow();
    const weights = await weigh(page, note, language);
    for (const [moment, budget] of Object.entries(BUDGET)) {
      const { bytes, files } = weights[moment];
      const message = `${moment}: ${JSON.stringify(files, null, 1)}`;
      expect.soft(bytes, message).toBeLessThanOrEqual(budget);
    }
  });
}

test("in English, each note is a lighter page with the same scripts, styles and figures", () => {
  const parts = (html) => html.match(/_astro\/[^"&]+|data-island=|data-figure="[^"]*"/g).sort();
  for (const note of notes) {
    const [en, ko] = ["en", "ko"].map((language) =>
      readFileSync(join(dist, pathOf(note, language), "index.html"), "utf8"),
    );
    expect(parts(en).length).toBeGreaterThan(2);
    expect.soft(parts(en), note.slug).toEqual(parts(ko));
    expect.soft(gzipSync(en).length, note.slug).toBeLessThanOrEqual(gzipSync(ko).length);
  }
});

// A plain note is checked the same way in blog.full.spec.ts, which builds a site that has one.
test("a page with no figure loads no figure code, even with the search open", async ({ page }) => {
  const bodies: Promise<string>[] = [];
  page.on("response", (response) => bodies.push(response.text()));
  await page.goto("about/");
  await page.keyboard.press("/");
  await page.waitForLoadState("networkidle");
  const loaded = (await Promise.all(bodies)).join();
  expect(loaded).toContain("showModal");
  expect(loaded).not.toMatch(/start-late|gridcell|\.transport\{/);
});

test("no note loads the examples or the checks of a kind of scene, or words meant for an author", () => {
  const folder = join(dist, "_astro");
  const code = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  expect(code.join()).toContain("number-line");
  expect(code.join()).not.toMatch(
    /A small board|rows differ in length|There is no shape named|유형이 없습니다/,
  );
});
