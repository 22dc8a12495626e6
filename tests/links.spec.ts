import { encodeLink } from "../src/core/link.ts";
import { words } from "../src/ui/words.ts";
import { modelOf } from "./support/every-figure.ts";
import { expect, quickIf, test } from "./support/journey.ts";
import { answerTo, noteNamed, notes, partKinds } from "./support/notes.ts";
import { Reader, shown, untilLive } from "./support/reader.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

// A link holds the input as text, so one note stands for all whose inputs are of the same kinds.
const lab = noteNamed("laboratory");
const kindsIn = ({ problem }) => [...new Set(partKinds(problem.format))].sort().join();
const byKinds = new Map([...notes, lab].map((note) => [kindsIn(note), note]));

for (const note of byKinds.values()) {
  const title = `${note.slug}: a link and the language switch keep input and step`;
  test(title, quickIf(note === lab), async ({ page }) => {
    const reader = await new Reader(page, note).open();
    await reader.press(reader.playground, words.random);
    const { input, name } = note.problem.samples
      .flatMap(({ input }) => note.placed.map((name) => ({ input, name })))
      .findLast(({ input, name }) => {
        const model = modelOf(note, name);
        if (model.figure.source) return false;
        model.input.load({ text: input });
        return model.shown.timeline.length > 2;
      });
    await reader.paste(input);
    const figure = await reader.reach(name);
    await reader.scrubber(figure).fill("1");
    const caption = await figure.locator(".caption").textContent();
    await reader.press(figure, words.copyLink);
    await expect(figure).toContainText(shown(words.copied));
    const link = await page.evaluate(() => navigator.clipboard.readText());

    const expectRestored = async (reader) => {
      await untilLive(page);
      await expect(reader.input).toHaveValue(input);
      await expect(reader.answer).toHaveText(answerTo(note, input));
      await expect(reader.scrubber(reader.figure(name))).toHaveValue("1");
      await expect(reader.figure(name)).toBeInViewport();
    };
    await page.goto("about:blank");
    await page.goto(link);
    await expectRestored(reader);
    await expect(figure.locator(".caption")).toHaveText(caption);

    await page.getByRole("link", { name: "한국어" }).click();
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await expectRestored(new Reader(page, note, "ko"));
  });
}

test("a damaged link says so, and leaves a note that works", async ({ page }) => {
  const reader = new Reader(page, noteNamed("2048-easy"), "ko");
  const notice = page.getByRole("alert");
  for (const hash of [
    encodeLink({ input: { text: "2\n64 64\n0 0" } }).slice(0, -5),
    `#v1.${"A".repeat(100_000)}`,
    "#v999.later",
    encodeLink({ input: { preset: "gone" } }),
    encodeLink({ figures: { gone: { step: 1 } } }),
    encodeLink({ figures: { play: { picks: [99] } } }),
  ]) {
    await reader.open(hash);
    await expect(notice).toContainText(shown(words.damagedLink, "ko"));
    await expect(reader.answer).toHaveText("16");
    await reader.press(notice, "닫기");
    await expect(notice).toHaveCount(0);
  }
  await reader.paste("1\n8");
  await expect(reader.answer).toHaveText("8");
});
