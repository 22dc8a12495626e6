import { axeFaults, sidewaysScroll, unfold } from "./support/access.ts";
import { expectLastStep } from "./support/every-figure.ts";
import { expect, test } from "./support/journey.ts";
import { languages, notes, pathOf } from "./support/notes.ts";
import { Reader, untilLive } from "./support/reader.ts";

for (const note of [undefined, ...notes]) {
  for (const language of languages) {
    for (const colorScheme of ["light", "dark"]) {
      test(`axe finds nothing on /${pathOf(note, language)} unfolded, ${colorScheme}`, async ({
        page,
      }) => {
        await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
        await page.goto(pathOf(note, language));
        await untilLive(page);
        await unfold(page);
        expect(await axeFaults(page)).toEqual([]);
      });
    }
  }
}

for (const note of notes) {
  for (const language of languages) {
    test(`${note.slug} in ${language}: every preset in every figure, at 390 px`, async ({
      page,
    }) => {
      await page.setViewportSize({ width: 390, height: 844 });
      const reader = await new Reader(page, note, language).open();
      for (const name of note.placed) {
        const figure = note.figures[name];
        for (const preset of (figure.source ?? note.problem).presets) {
          await expectLastStep(reader, name, preset);
          expect.soft(await sidewaysScroll(page), `${name} on ${preset.id}`).toBe(0);
        }
      }
    });
  }
}
