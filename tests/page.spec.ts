import { words } from "../src/figures/words.ts";
import { axeFaults, sidewaysScroll, unfold } from "./support/access.ts";
import { modelOf } from "./support/every-figure.ts";
import { expect, test } from "./support/journey.ts";
import { languages, largestPresets, noteNamed, notes, pathOf } from "./support/notes.ts";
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
    test(`${note.slug} shows its answer and each figure's telling frame`, async ({ page }) => {
      const reader = new Reader(page, note, "ko");
      await page.goto(pathOf(note, "ko"));
      await expect(reader.answer).toHaveText(note.problem.samples[0].output.trim());
      for (const name of note.placed) {
        const { caption } = modelOf(note, name).shown.frame;
        await expect(reader.figure(name).locator(".picture > *").first()).toBeVisible();
        await expect(reader.figure(name).locator(".caption")).toHaveText(shown(caption, "ko"));
      }
      await expect(page.getByRole("slider")).toHaveCount(0);
    });
  }
});

notes.forEach((note, index) => {
  test(`${note.slug}: nothing moves as the figures come to life`, async ({ page }) => {
    const scripts = Promise.withResolvers();
    await page.route("**/*.js", (route) => scripts.promise.then(() => route.continue()));
    await page.goto(pathOf(note), { waitUntil: "commit" });
    await page.waitForFunction(
      () =>
        document.readyState !== "loading" &&
        [...document.querySelectorAll("link[rel=stylesheet]")].every((link) => link.sheet),
    );
    // Boxes, since the browser's own layout shift score sees only what is on screen.
    const boxes = () =>
      page.locator("[data-island], .picture, .caption, h2").evaluateAll((elements) =>
        elements.map((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return `${element.dataset.figure ?? element.className} ${[x, y, width, height].map(Math.round)}`;
        }),
      );
    const before = await boxes();
    await expect(page.locator("[data-live]")).toHaveCount(0);
    scripts.resolve();
    await untilLive(page);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    expect(await boxes()).toEqual(before);
  });

  // The notes take turns here; page.full.spec.ts has every combination.
  const language = languages[index % languages.length];
  const colorScheme = index % 2 ? "dark" : "light";
  test(`${note.slug}: axe finds nothing in ${language}, ${colorScheme}`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await new Reader(page, note, language).open();
    expect(await axeFaults(page)).toEqual([]);
  });

  test(`${note.slug} never scrolls sideways at 390 px`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    const reader = await new Reader(page, note, language).open();
    expect(await sidewaysScroll(page)).toBe(0);
    await unfold(page);
    await reader.choose(reader.playground, largestPresets(note.problem).at(-1));
    for (const name of note.placed) await reader.reach(name);
    expect(await sidewaysScroll(page)).toBe(0);
  });
});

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
