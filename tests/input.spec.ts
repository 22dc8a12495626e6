import { parse, tooLong } from "../src/core/parse.ts";
import { words } from "../src/ui/words.ts";
import { EVERY_ENGINE, expect, quickIf, test } from "./support/journey.ts";
import { answerTo, inTurn, languages, noteNamed, notes, partKinds } from "./support/notes.ts";
import { Reader, shown } from "./support/reader.ts";

const tiles = noteNamed("2048-easy");
const lab = noteNamed("laboratory");

const fullWidth = (text) => text.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]);
const respaced = (text) =>
  fullWidth(text).replaceAll(" ", "\u00A0\t").replaceAll("\n", " \u200B\n\n");

function messy(format, text) {
  // In a line of free text, every space and letter is part of the input.
  const hasFreeText = partKinds(format).some((kind) => kind === "text" || kind === "lines");
  const body = (hasFreeText ? text : respaced(text)).replace(/\n?$/, "\n");
  return `\uFEFF예제 입력 1\n\`\`\`\n${body}\`\`\``.replaceAll("\n", "\r\n");
}

for (const note of notes) {
  const language = note === lab ? "ko" : inTurn(note, languages);
  const title = `${note.slug} in ${language}: paste, slip, read the message, recover`;
  test(title, quickIf(note === lab), async ({ page }) => {
    const reader = await new Reader(page, note, language).open();
    const { input, answer, playground } = reader;
    const { samples, format } = note.problem;
    for (const [name, id] of [
      [words.input, await input.getAttribute("id")],
      [words.answer, await answer.getAttribute("id")],
    ]) {
      const first = page.getByLabel(shown(name, language), { exact: true }).first();
      await expect(first).toHaveId(id);
    }
    for (const sample of samples) {
      await reader.paste(messy(format, sample.input));
      await expect(input).not.toHaveAttribute("aria-invalid");
      await expect(answer).toHaveText(answerTo(note, sample.input));
    }

    const good = samples.at(-1);
    const lines = good.input.trim().split("\n");
    const stale = shown(words.outOfDate, language);
    const name = note.placed.find((name) => !note.figures[name].source);
    const caption = await (await reader.reach(name)).locator(".caption").textContent();
    const slips = [
      lines.slice(1),
      lines.slice(0, -1),
      [...lines, lines.at(-1)],
      lines.with(-1, `${lines.at(-1)} 0`),
      lines.with(-1, lines.at(-1).replace(/\S+$/, "<b>x")),
      lines.with(0, "<b>x"),
      lines.with(0, `${lines[0]} <b>x`),
    ].map((slip) => slip.join("\n"));
    // In some formats, a line more or less still reads as an input.
    const refused = slips.filter((text) => !parse(format, text).ok);
    expect(refused.length).toBeGreaterThanOrEqual(3);
    for (const text of refused) {
      await reader.paste(text);
      await expect(playground).toContainText(shown(parse(format, text).error.message, language));
      await expect(input).toHaveValue(text);
    }
    await expect(input).toHaveAttribute("aria-invalid", "true");
    await expect(answer).toHaveText(answerTo(note, good.input));
    await expect(answer).toHaveAccessibleDescription(stale);
    const figure = await reader.reach(name);
    await expect(figure.getByText(stale)).toBeVisible();
    await expect(figure.locator(".caption")).toHaveText(caption);

    await reader.paste(good.input);
    await expect(page.getByText(stale, { exact: true })).toHaveCount(0);
  });
}

test("the answer follows each keystroke", EVERY_ENGINE, async ({ page }) => {
  const reader = await new Reader(page, tiles).open();
  await reader.paste("1\n");
  for (const [key, answer] of [
    ["2", "2"],
    ["5", "2"],
    ["6", "256"],
  ]) {
    await page.keyboard.press(key);
    await expect(reader.answer).toHaveText(answer);
  }
});

test("a huge paste and a size past the limit are refused, and nothing is lost", async ({
  page,
}) => {
  const reader = await new Reader(page, tiles).open();
  const before = await reader.input.inputValue();
  await reader.paste("2 ".repeat(1_000_000));
  await expect(reader.playground).toContainText(shown(tooLong(tiles.problem.format)));
  await expect(reader.input).toHaveValue(before);
  await reader.paste("999999999\n2");
  await expect(reader.input).toHaveAccessibleDescription(/\b20\b/);
  await reader.paste("1\n64");
  await expect(reader.answer).toHaveText("64");
});

test("a map that breaks only a contest rule is solved, with a warning", async ({ page }) => {
  const reader = await new Reader(page, lab).open();
  await reader.paste("3 3\n2 0 0\n0 0 0\n0 0 0");
  await expect(reader.answer).toHaveText("5");
  await expect(reader.input).toHaveAccessibleDescription(/2 to 10 viruses/);
  await expect(reader.input).not.toHaveAttribute("aria-invalid");
});

const OPEN = "3 3\n0 0 0\n0 0 0\n2 0 2";

async function painter(page) {
  const reader = await new Reader(page, lab).open();
  await reader.paste(OPEN);
  const cell = (row, column) =>
    reader.playground.getByRole("gridcell", { name: `row ${row}, column ${column}:` });
  const expectMap = async (text) => {
    await expect.poll(async () => (await reader.input.inputValue()).trim()).toBe(text);
    await expect(reader.answer).toHaveText(answerTo(lab, text));
  };
  return { reader, cell, expectMap };
}

test(
  "paint with the mouse, resize, draw at random, undo and reset",
  EVERY_ENGINE,
  async ({ page }) => {
    const { reader, cell, expectMap } = await painter(page);
    const { playground, input } = reader;
    await cell(1, 0).hover();
    await page.mouse.down();
    await cell(1, 1).hover();
    await page.mouse.up();
    await cell(1, 2).hover();
    await expectMap("3 3\n0 0 0\n1 1 0\n2 0 2");
    await reader.press(playground, words.undo);
    await expectMap(OPEN);

    await reader.press(playground, "Increase columns");
    const wider = "3 4\n0 0 0 0\n0 0 0 0\n2 0 2 0";
    await expectMap(wider);
    await expect(playground.getByRole("gridcell")).toHaveCount(12);
    await reader.press(playground, "Increase rows");
    const blank = await input.inputValue();
    await reader.press(playground, words.random);
    await expect(input).not.toHaveValue(blank);
    await expect(input).toHaveValue(/^4 4\n/);
    await expect(reader.answer).toHaveText(answerTo(lab, await input.inputValue()));
    await reader.press(playground, words.undo);
    await reader.press(playground, words.undo);
    await expectMap(wider);
    await reader.press(playground, words.reset);
    await expectMap(lab.problem.samples[0].input.trim());
  },
);

test("paint with the keyboard", async ({ page }) => {
  const { cell, expectMap } = await painter(page);
  await cell(0, 0).focus();
  for (const key of [
    "Enter",
    "ArrowRight",
    "2",
    "ArrowDown",
    "Space",
    "ArrowDown",
    "End",
    "Delete",
  ])
    await page.keyboard.press(key);
  await expectMap("3 3\n1 2 0\n0 1 0\n2 0 0");
  await expect(cell(2, 2)).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("paint by touch, with another brush", async ({ page }) => {
    const { reader, cell, expectMap } = await painter(page);
    await cell(0, 0).tap();
    await reader.playground.getByRole("button", { name: /^virus$/i }).tap();
    await cell(0, 2).tap();
    await cell(2, 0).tap();
    await expectMap("3 3\n1 0 2\n0 0 0\n0 0 2");
  });
});
