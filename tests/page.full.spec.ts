import { LONG_TEXT } from "../src/ui/input/excerpt.ts";
import { axeFaults, sidewaysScroll, unfold } from "./support/access.ts";
import { expectLastStep, needsWorker } from "./support/every-figure.ts";
import { expect, test } from "./support/journey.ts";
import { inTurn, languages, notes, pathOf } from "./support/notes.ts";
import { Reader, untilLive } from "./support/reader.ts";

const THEMES = ["light", "dark"] as const;

// A theme changes colours and nothing else, and a language changes no colour.
for (const note of [undefined, ...notes]) {
  for (const [at, language] of languages.entries()) {
    const colorScheme = note ? inTurn(note, THEMES, at) : THEMES[at];
    const path = pathOf(note, language);
    test(`axe finds nothing on /${path} unfolded, ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.goto(path);
      await untilLive(page);
      await unfold(page);
      expect(await axeFaults(page)).toEqual([]);
    });
  }
}

// `puri check` draws these in every language. page.spec.ts has each note at 390 px in the other.
for (const note of notes) {
  const language = inTurn(note, languages, 1);
  test(`${note.slug} in ${language}: every preset in every figure, at 390 px`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    const reader = await new Reader(page, note, language).open();
    const following = note.placed.filter((name) => !note.figures[name].source);
    const own = note.placed.filter((name) => note.figures[name].source);
    let isAnySlow = false;
    let isAnyLarge = false;
    // The figures that follow the note's input all change with one choice.
    for (const names of [following, ...own.map((name) => [name])].filter(([name]) => name)) {
      const source = note.figures[names[0]].source ?? note.problem;
      for (const preset of source.presets) {
        await reader.choose(reader.figure(names[0]), preset);
        const { input } = preset;
        isAnyLarge ||=
          names === following && (typeof input !== "string" || input.length > LONG_TEXT);
        for (const name of names) {
          isAnySlow = needsWorker(note, await expectLastStep(reader, name, preset)) || isAnySlow;
          await expect(page.locator(".scene.is-overview:not(:has(canvas))")).toHaveCount(0);
          expect.soft(await sidewaysScroll(page), `${name} on ${preset.id}`).toBe(0);
        }
      }
    }
    // A worker that fails is ended, and the page would then do the work itself.
    expect(page.workers()).toHaveLength(Number(isAnySlow) + Number(isAnyLarge));
  });
}
