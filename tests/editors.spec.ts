import { words } from "../src/ui/words.ts";
import { expect, test } from "./support/journey.ts";
import { noteNamed } from "./support/notes.ts";
import { Reader } from "./support/reader.ts";

async function open(page, slug, text) {
  const reader = await new Reader(page, noteNamed(slug)).open();
  await reader.paste(text);
  const cells = reader.playground.locator(".editor-cells");
  const press = (name) => cells.getByRole("button", { name, exact: true }).click();
  const field = (name) => cells.getByRole("textbox", { name, exact: true });
  return { reader, cells, press, field, input: reader.input };
}

test("rows are edited in a table, which refuses what is not allowed", async ({ page }) => {
  const { reader, cells, press, field, input } = await open(page, "knapsack", "2 7\n6 13\n4 8");
  await field("row 2: value").fill("1001");
  await expect(cells.getByRole("alert")).toHaveText("Enter a whole number from 0 to 1,000.");
  await field("row 2: value").fill("20");
  await expect(reader.answer).toHaveText("20");
  await field("capacity").fill("10");
  await field("capacity").press("Enter");
  await expect(reader.answer).toHaveText("33");
  await press("Remove row 1");
  await expect(input).toHaveValue("1 10\n4 20\n");
  await reader.press(reader.playground, words.undo);
  await expect(field("row 1: weight")).toHaveValue("6");
});

test("a line of text follows typing, under a figure too", async ({ page }) => {
  const { reader, input } = await open(page, "lcs", "AB\nBC");
  const { placed, figures } = reader.note;
  const figure = await reader.reach(
    placed.find((name) => !figures[name].source && !figures[name].opensOn),
  );
  await reader.press(figure, words.edit);
  await reader.find(figure, "textbox", "A").fill("abc");
  await expect(input).toHaveValue("ABC\nBC\n");
  await expect(reader.answer).toHaveText("2");
});

test("a graph's edges and vertices are changed in its drawing", async ({ page }) => {
  const { cells, press, field, input } = await open(page, "shortest-paths", "3 2\n3\n1 2 4\n2 3 5");
  await press("3");
  await press("1");
  await field("Edge 3 → 1: weight").fill("7");
  await press("Reverse");
  await expect(input).toHaveValue("3 3\n3\n1 2 4\n2 3 5\n1 3 7\n");
  await cells.getByRole("button", { name: "2", exact: true }).press("Enter");
  await press("Remove");
  await expect(input).toHaveValue("2 1\n2\n1 2 7\n");
});

test("a case is picked, and its points are painted on a board", async ({ page }) => {
  const { cells, press, input } = await open(page, "cabbage-patches", "2\n1 1 1\n0 0\n3 2 1\n0 0");
  await press("2");
  await cells.getByRole("gridcell").last().click();
  await press("Remove case 2");
  await expect(input).toHaveValue("1\n1 1 1\n0 0\n");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(input).toHaveValue("2\n1 1 1\n0 0\n3 2 2\n0 0\n2 1\n");
});
