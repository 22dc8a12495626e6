import { presetText } from "../src/core/problem.ts";
import { sidewaysScroll } from "./support/access.ts";
import { modelOf } from "./support/every-figure.ts";
import { expect, test } from "./support/journey.ts";
import { answerTo, notes, pathOf } from "./support/notes.ts";
import { Reader, shown, untilLive } from "./support/reader.ts";

// One visit to each note. What is the same on all of them is tried once, in the other files.
for (const note of notes) {
  test(`${note.slug} comes to life with nothing moving, answers, steps and fits 390 px`, async ({
    page,
  }) => {
    const reader = new Reader(page, note);
    const scripts = Promise.withResolvers();
    await page.route("**/*.js", (route) => scripts.promise.then(() => route.continue()));
    await page.goto(pathOf(note), { waitUntil: "commit" });
    await page.waitForFunction(
      () =>
        document.readyState !== "loading" &&
        !("gradual" in document.documentElement.dataset) &&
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
    await expect(reader.answer).toHaveText(answerTo(note, presetText(note.problem.presets[0])));

    const name = note.placed.find((name) => modelOf(note, name).shown.timeline.length > 1);
    const figure = await reader.reach(name);
    await reader.scrubber(figure).fill("1");
    const { caption } = modelOf(note, name).shown.timeline.frame(1);
    await expect(figure.locator(".caption")).toHaveText(shown(caption));

    await page.setViewportSize({ width: 390, height: 844 });
    await expect.poll(() => sidewaysScroll(page)).toBe(0);
    const sample = note.problem.samples.at(-1);
    await reader.paste(sample.input);
    // `puri check` holds the solver to the sample's output, which may be one right answer of many.
    await expect(reader.answer).toHaveText(answerTo(note, sample.input));
  });
}
