import { presetText } from "../src/core/problem.ts";
import { words } from "../src/ui/words.ts";
import { axeFaults, sidewaysScroll, unfold } from "./support/access.ts";
import { modelOf } from "./support/every-figure.ts";
import { expect, quickIf, test } from "./support/journey.ts";
import {
  answerTo,
  inTurn,
  languages,
  largestPreset,
  noteNamed,
  notes,
  pathOf,
} from "./support/notes.ts";
import { Reader, shown, untilLive } from "./support/reader.ts";

const tiles = noteNamed("2048-easy");

test("the home page has a live figure, and leads to a note and its sections", async ({ page }) => {
  await page.goto("");
  await untilLive(page);
  await page.getByRole("button", { name: shown(words.first) }).click();
  await expect(page.getByRole("slider")).toHaveValue("0");
  for (const note of notes)
    await expect(page.locator(`a[href$="${pathOf(note)}"]`).first()).toBeVisible();
  expect(await axeFaults(page)).toEqual([]);
  await page
    .locator(`a[href$="${pathOf(tiles)}"]`)
    .last()
    .click();
  await untilLive(page);
  await expect(page.locator("math").first()).toBeVisible();
  const heading = page.getByRole("heading", { level: 2 }).last();
  const name = (await heading.textContent()).trim();
  await page.getByRole("navigation").getByRole("link", { name, exact: true }).click();
  await expect(heading).toBeInViewport();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  for (const note of notes) {
    const title = `${note.slug} shows its answer and each figure's key frame`;
    test(title, quickIf(note === tiles), async ({ page }) => {
      const reader = new Reader(page, note, "ko");
      await page.goto(pathOf(note, "ko"));
      await expect(reader.answer).toHaveText(answerTo(note, presetText(note.problem.presets[0])));
      for (const name of note.placed) {
        const { caption } = modelOf(note, name).shown.frame;
        await expect(reader.figure(name).locator(".picture > *").first()).toBeVisible();
        await expect(reader.figure(name).locator(".caption")).toHaveText(shown(caption, "ko"));
      }
      await expect(page.getByRole("slider")).toHaveCount(0);
    });
  }
});

// page.full.spec.ts has every note in each language and each theme.
test("axe finds nothing on a note, in Korean and in the dark", async ({ page }) => {
  test.slow();
  await page.emulateMedia({ colorScheme: "dark" });
  await new Reader(page, noteNamed("laboratory"), "ko").open();
  expect(await axeFaults(page)).toEqual([]);
});

for (const note of notes) {
  const title = `${note.slug} never scrolls sideways at 390 px, unfolded on its largest input`;
  test(title, quickIf(note === tiles), async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    const reader = await new Reader(page, note, inTurn(note, languages)).open();
    expect(await sidewaysScroll(page)).toBe(0);
    await unfold(page);
    await reader.choose(reader.playground, largestPreset(note.problem));
    for (const name of note.placed) await reader.reach(name);
    expect(await sidewaysScroll(page)).toBe(0);
  });
}

test("tiles slide, unless the reader asks for less motion", async ({ page }) => {
  const reader = await new Reader(page, tiles).open();
  const figure = await reader.reach("play");
  const longestMotion = (direction) =>
    reader.find(figure, "button", direction).evaluate(async (button) => {
      button.click();
      await Promise.resolve();
      const motions = button.closest("figure").getAnimations({ subtree: true });
      const ends = motions.map((motion) => motion.effect.getComputedTiming().endTime);
      for (const motion of motions) motion.finish();
      return Math.max(0, ...ends);
    });
  expect(await longestMotion(words.left)).toBeGreaterThan(50);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await longestMotion(words.right)).toBeLessThan(1);
  await expect(figure).not.toContainText("4 moves left");
});

const background = (page) =>
  page.evaluate(() =>
    [document.documentElement, document.body].map((box) => getComputedStyle(box).backgroundColor),
  );

test("the chosen theme is remembered", async ({ page }) => {
  await page.goto("");
  const light = await background(page);
  await page.getByRole("button", { name: /dark/i }).click();
  await page.goto(pathOf(tiles));
  expect(await background(page)).not.toEqual(light);
});

test("with storage blocked, the answer, the tabs and the theme still work", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Storage is blocked", "SecurityError");
      },
    }),
  );
  const reader = await new Reader(page, tiles).open();
  await reader.paste("1\n32");
  await expect(reader.answer).toHaveText("32");
  await page.getByRole("tab", { name: "Java" }).first().click();
  await expect(page.getByRole("tabpanel").first()).toHaveAccessibleName(/Java/);
  const light = await background(page);
  await page.getByRole("button", { name: /dark/i }).click();
  await expect.poll(() => background(page)).not.toEqual(light);
});

test("text typed and a button pressed before the scripts arrive are not lost", async ({ page }) => {
  const scripts = Promise.withResolvers();
  await page.route("**/start-late*.js", (route) => scripts.promise.then(() => route.continue()));
  const reader = new Reader(page, tiles);
  await page.goto(pathOf(tiles));
  await reader.paste("2\n64 64\n0 0");
  await expect(reader.answer).toHaveText("128");
  await reader.press(reader.figure("line"), words.first);
  await expect(page.locator("[data-figure][data-live]")).toHaveCount(0);
  scripts.resolve();
  await expect(reader.scrubber(reader.figure("line"))).toHaveValue("0");
  await expect(reader.figure("play")).toContainText("Can you make 128?");
});

test("text selected before the scripts arrive is still selected, and a paste replaces it", async ({
  page,
}) => {
  const scripts = Promise.withResolvers();
  const solver = `**/_astro/${tiles.slug}.*.js`;
  await page.route(solver, (route) => scripts.promise.then(() => route.continue()));
  const reader = new Reader(page, tiles);
  await page.goto(pathOf(tiles), { waitUntil: "domcontentloaded" });
  await reader.input.selectText();
  await expect(page.locator("[data-live]")).toHaveCount(0);
  scripts.resolve();
  await untilLive(page);
  await page.keyboard.insertText("1\n64");
  await expect(reader.input).toHaveValue("1\n64");
});
