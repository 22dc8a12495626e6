import { axeFaults, sidewaysScroll } from "./support/access.ts";
import { expect, test } from "./support/journey.ts";
import { judgeOn } from "./support/judge-panel.ts";
import { noteNamed, pathOf } from "./support/notes.ts";

// A problem with a list, counts that must add up, and two lines of output.
const path = pathOf(noteNamed("operator-insertion"));

const printsMinusZero = `
const [, A, left] = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((l) => l.split(" ").map(Number));
const results = [];
(function go(i, v) {
  if (i === A.length) return results.push(v);
  [v + A[i], v - A[i], v * A[i], Math.trunc(v / A[i])].forEach((next, op) => {
    if (left[op]-- > 0) go(i + 1, next);
    left[op]++;
  });
})(1, A[0]);
console.log(Math.max(...results));
console.log(Math.min(...results));
`;

test("on a phone, counts and cells edit the text, and the longest answer fits", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(path);
  const playground = page.locator(".playground");
  const text = playground.getByRole("textbox", { name: "Input" });
  await expect(page.locator("[data-live] .playground")).toBeVisible();
  await text.fill("2\n5 6\n0 0 1 0");
  await playground.getByRole("button", { name: "Increase − signs" }).click();
  await playground.getByLabel("A[2]").fill("9");
  await expect(text).toHaveValue(/^3\n5 6 9\n0 1 1 0\s*$/);
  await expect(playground.locator("output").first()).toHaveText("21\n-9");

  await playground.getByRole("button", { name: "Random" }).click();
  await expect(text).not.toHaveValue(/5 6 9/);
  await expect(text).toHaveValue(/^3\n/);

  await text.fill("9\n1 99 99 99 99 99 99 99 99\n0 1 7 0");
  await expect(playground).toContainText("within ±10⁹");
  const answer = await playground.locator("output").first().boundingBox();
  expect(answer.x + answer.width).toBeLessThan(390);
  for (const figure of await page.locator("figure.figure").all()) {
    await figure.scrollIntoViewIfNeeded();
    await expect(figure).not.toHaveAttribute("aria-busy");
  }
  expect(await sidewaysScroll(page)).toBe(0);
  expect(await axeFaults(page)).toEqual([]);
});

test("the judge sees the sign that console.log gives to zero", async ({ page }) => {
  await page.goto(path);
  const judge = judgeOn(page);
  await judge.open("main.js", printsMinusZero);
  await judge.button("Judge").click();
  await expect(judge.verdict).toHaveText("Wrong answer", { timeout: 50_000 });
  await expect(judge.region).toContainText("Minus zero");
  await expect(judge.printed("Failing input")).toHaveText("3\n1 2 2\n0 1 0 1");
  await expect(judge.printed("Expected")).toHaveText("0\n-2");
});
