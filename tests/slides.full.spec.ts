import { expect, test } from "./support/journey.ts";
import { inTurn, languages, notes, pathOf } from "./support/notes.ts";
import { untilLive } from "./support/reader.ts";
import { measureSlide, slideCount } from "./support/slides.ts";

const SCREENS = [
  { width: 1280, height: 720, text: 21, program: 16 },
  { width: 1920, height: 1080, text: 31, program: 24 },
  { width: 390, height: 844, text: 16, program: 16 },
];

// Each note meets every screen and every language, and the notes between them meet every pair.
for (const note of notes) {
  for (const [at, { text, program, ...viewport }] of SCREENS.entries()) {
    const path = pathOf(note, inTurn(note, languages, at));
    test(`every slide of /${path} fits ${viewport.width} px in large type`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await page.goto(`${path}?slides`);
      await untilLive(page);
      const count = await slideCount(page);
      expect(count).toBeGreaterThan(1);
      for (let number = 1; number <= count; number++) {
        const slide = await page.locator("main").evaluate(async (main) => {
          for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
          return {
            isFigure: document.documentElement.dataset.slides === "figure",
            isProgram: !!main.querySelector("[data-slide] .program"),
            type: Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
            wider: main.scrollWidth - main.clientWidth,
            taller: main.scrollHeight - main.clientHeight,
          };
        });
        const check = (value) =>
          expect.soft(value, `${path}?slides=${number} at ${viewport.width} px`);
        check(slide.wider).toBe(0);
        // A whole program never fits, so it takes the least legible type and scrolls.
        const least = slide.isProgram ? program : text;
        if (!slide.isFigure) check(slide.type).toBeGreaterThanOrEqual(least);
        const mayScroll = slide.isProgram || (slide.isFigure && viewport.width < 640);
        if (!mayScroll) check(slide.taller).toBeLessThanOrEqual(1);
        if (viewport.height === 1080) {
          const { texts, cut } = await measureSlide(page);
          check(texts.length).toBeGreaterThan(0);
          const small = texts.flatMap(({ size, where }) => (size < 24 ? `${where}: ${size}` : []));
          check([...new Set(small), ...cut]).toEqual([]);
        }
        await page.keyboard.press("n");
      }
    });
  }
}

test("at 1080p a slide opens with its lit line in view, among a dozen or more", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  for (const number of [16, 17, 20, 21, 22, 25]) {
    await page.goto(`notes/2048-easy/?slides=${number}`);
    await untilLive(page);
    const listing = page.locator("[data-slide] .figure .listing pre");
    await expect(listing.locator(".lit").first()).toBeInViewport({ ratio: 0.9 });
    const lines = (pre) => pre.clientHeight / Number.parseFloat(getComputedStyle(pre).lineHeight);
    await expect.poll(() => listing.evaluate(lines)).toBeGreaterThanOrEqual(12);
  }
});

test("many load events in one frame fit the slide once", async ({ page }) => {
  await page.goto("notes/2048-easy/?slides=16");
  await untilLive(page);
  const fits = await page.locator("main").evaluate(async (main) => {
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    let changes = 0;
    new MutationObserver((records) => {
      changes += records.length;
    }).observe(document.documentElement, { attributeFilter: ["data-fitting"] });
    for (let i = 0; i < 5; i++) main.querySelector("svg").dispatchEvent(new Event("load"));
    await new Promise(requestAnimationFrame);
    return changes / 2;
  });
  expect(fits).toBe(1);
});
