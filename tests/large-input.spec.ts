import { expect, test } from "./support/journey.ts";
import { noteNamed } from "./support/notes.ts";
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
  expect(page.workers()).toHaveLength(1);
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
