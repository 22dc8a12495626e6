import { presetText } from "../src/core/problem.ts";
import { phrases, words } from "../src/ui/words.ts";
import { expect, quickIf, test } from "./support/journey.ts";
import { largestPresets, noteNamed } from "./support/notes.ts";
import { Reader } from "./support/reader.ts";

const row = (last) => `${"0 ".repeat(999)}${last}`;
const box = `1000 1000\n${`${row(0)}\n`.repeat(999)}${row(1)}`;

test("a million cells are pasted, solved in a worker, edited, copied whole and replaced", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const reader = await new Reader(page, noteNamed("tomatoes")).open();
  const { playground, input, answer } = reader;
  await reader.paste(box.replaceAll("\n", "\r\n"));
  await expect(answer).toHaveText("1998");
  // One reads, and one solves.
  expect(page.workers()).toHaveLength(2);
  expect((await input.inputValue()).length).toBeLessThan(30_000);

  await input.selectText();
  await page.keyboard.press("ControlOrMeta+c");
  expect((await page.evaluate(() => navigator.clipboard.readText())) === box).toBe(true);

  await playground.getByLabel("Show from line").fill("500");
  await input.press("ControlOrMeta+Home");
  await page.keyboard.type("7");
  await expect(input).toHaveAccessibleDescription(/Line 500 has “70”/);
  await page.keyboard.press("Backspace");
  await expect(input).toHaveAccessibleDescription("");

  await playground.getByLabel("From row").fill("495");
  await playground.getByLabel("From column").fill("495");
  const cell = playground.getByRole("gridcell", { name: /^row 500, column 500:/ });
  await cell.click();
  await expect(cell).toHaveAccessibleName(/: Ripe$/);
  await expect(answer).toHaveText("1000");

  await reader.paste("2 2\n1 0\n0 0");
  await expect(input).toHaveValue("2 2\n1 0\n0 0");
  await expect(answer).toHaveText("2");
  await reader.press(playground, "Undo");
  await expect(answer).toHaveText("1000");
});

test(
  "300,000 edges are read in a worker, edited on both sides, undone and kept",
  quickIf(false),
  async ({ page }) => {
    test.slow();
    const note = noteNamed("shortest-paths");
    const [preset] = largestPresets(note.problem);
    const whole = presetText(preset);
    const reader = await new Reader(page, note).open();
    await reader.choose(reader.playground, preset);
    await reader.expectAnswerTo(whole);

    const startingAt = (vertex) => whole.replace("\n1\n", `\n${vertex}\n`);
    await reader.input.evaluate((box) => {
      box.focus();
      box.setSelectionRange(13, 14);
    });
    await page.keyboard.type("23");
    await reader.expectAnswerTo(startingAt(23));
    await reader.press(reader.playground, phrases.more("start"));
    await reader.expectAnswerTo(startingAt(24));
    await reader.press(reader.playground, words.undo);
    await reader.expectAnswerTo(startingAt(23));

    await page.reload();
    await expect(reader.input).toHaveValue(/^20000 300000\n23\n/, { timeout: 30_000 });
    await reader.expectAnswerTo(startingAt(23));
  },
);
