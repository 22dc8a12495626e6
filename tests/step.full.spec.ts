import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { decodeRunLink } from "../src/ui/run/address.ts";
import { expect } from "./support/journey.ts";
import { judgeOn, labProgram } from "./support/judge-panel.ts";
import { button, partsOf, replaceCode, STARTED, test } from "./support/program-journey.ts";
import { BUDGET, countResponses } from "./support/weight.ts";

// In order and in one worker, so that all share one build.
test.describe.configure({ mode: "default" });
test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const captionIn = (within: Page | Locator): Locator => within.locator(".traced .caption");
const pictureOf = (within: Page | Locator, name: string): Locator =>
  within.getByRole("figure", { name, exact: true });
const copied = (page: Page): Promise<string> => page.evaluate(() => navigator.clipboard.readText());

async function stepThrough(page: Page, path: string): Promise<Locator> {
  await page.goto(path);
  await button(page, "Step through").first().click();
  await expect(captionIn(page)).toBeVisible(STARTED);
  return captionIn(page);
}

test("a student's Java is stepped through by its changes, lines and values", async ({ page }) => {
  const caption = await stepThrough(page, "notes/merging/");
  await expect(partsOf(page).output).toHaveText("16");
  await expect(caption).toHaveText("Runs dfs(0).");

  await page.locator('[data-line="47"]').click();
  await expect(caption).toHaveText("board[0][0]: 2 → 4.");
  await expect(pictureOf(page, "board").locator(".tags")).toHaveText(["i", "j", "pointer"]);
  await button(page, "Previous change of board").click();
  await expect(caption).toHaveText("board[2][0]: 2 → 0.");
  await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(caption).toHaveText("pointer: 0 → 1.");
  await pictureOf(page, "board").getByRole("gridcell").first().click();
  await expect(caption).toHaveText("board[0][0]: 2 → 4.");

  await button(page, "Back").click();
  await button(page, "Predict").click();
  await button(page.getByRole("group", { name: "What does board[0][0] become?" }), "4").click();
  await expect(page.locator(".prediction")).toContainText("(1/1)");
  await button(page, "Variables").click();
  const { violations } = await new AxeBuilder({ page }).include(".run-panel").analyze();
  expect(violations).toEqual([]);

  await button(page, "Last step").click();
  await button(page, "Next output").click();
  await expect(page.locator(".tracks")).toContainText("No later one.");
  await button(page.getByRole("group", { name: "Printed so far" }), "16").click();
  await expect(caption).toHaveText("Prints 16.");
});

test("one press hides a picture, and a hidden variable can be asked for", async ({ page }) => {
  await stepThrough(page, "notes/shallow/");
  await button(page, "Next attempt").click();
  await button(page, "Next change of q").click();
  await expect(pictureOf(page, "Shared rows")).toBeVisible();
  await button(page, "Hide map").click();
  await expect(pictureOf(page, "map")).toHaveCount(0);
  await button(page, "Variables").click();
  await page.getByRole("combobox", { name: "View of dx" }).selectOption("Row");
  await expect(pictureOf(page, "dx")).toBeVisible();
  await button(page, "Copy as figure").click();
  const step = await page.getByRole("slider", { name: "Step" }).inputValue();
  expect(await copied(page)).toBe(
    `<Trace code="1" example="1" step="${Number(step) + 1}" views="map: hidden, dx: row" />`,
  );
});

test("a crash opens on its line, and leads to the editor", async ({ page }) => {
  await expect(await stepThrough(page, "notes/crash/")).toContainText("It fails");
  await expect(page.locator(".traced .lit")).toContainText("sum += a[i]");
  await expect(pictureOf(page, "a").getByRole("gridcell").last()).toHaveText("✕");
  await button(page, "Edit code").click();
  await expect(partsOf(page).code).toBeFocused();
  await expect(captionIn(page)).toHaveCount(0);
});

test("a function is stepped through without the code that calls it", async ({ page }) => {
  await page.goto("ko/notes/pick/");
  const fence = page.getByRole("tabpanel");
  for (const name of ["Java", "Python", "TypeScript"]) {
    await page.getByRole("tab", { name }).click();
    await button(fence, "한 단계씩").click();
    await expect(fence.getByRole("status", { name: "프로그램 출력" })).toHaveText("[5,3]", STARTED);
    await expect(fence.getByRole("figure", { name: /^(numbers|all)$/ })).toContainText("153");
    await fence.getByRole("slider").press("End");
    await expect(captionIn(fence)).toContainText("[5, 3]");
  }
});

test("a link holds the input and the step, and another's code waits for a press", async ({
  page,
  browser,
}) => {
  const { input, output } = partsOf(page);
  const caption = await stepThrough(page, "notes/prefix/");
  await input.fill("10 20 30");
  await input.press("Control+Enter");
  await expect(output).toHaveText("10 30 60");
  await button(page, "Last step").click();
  await button(page, "Previous change of a").click();
  await expect(caption).toHaveText("a[2]: 30 → 60.");
  const step = Number(await page.getByRole("slider").inputValue());
  await expect(page).toHaveURL(({ hash }) => decodeRunLink(hash)?.step === step);
  await page.reload();
  await expect(caption).toHaveText("a[2]: 30 → 60.", STARTED);

  await button(page, "Edit code").click();
  await replaceCode(page, 'let x = "<b>";\nx += 1;\nconsole.log(x);');
  await button(page, "Step through").click();
  await button(page, "Next output").click();
  await button(page, "Copy link").click();
  const link = await copied(page);

  const other = await browser.newPage();
  await other.goto(link.replace(/#.*/, ""));
  await partsOf(other).run.click();
  await replaceCode(other, "console.log('mine');");
  await other.goto("about:blank");
  await other.goto(link);
  await expect(partsOf(other).fence).toContainText("This code came with the link");
  await expect(other.locator("iframe")).toHaveCount(0);
  await button(other, "Step through").click();
  await expect(captionIn(other)).toHaveText("Prints <b>1.", STARTED);
  await button(other, "Reset code").click();
  await button(other, "Back to my version").click();
  await button(other, "Edit code").click();
  await expect(partsOf(other).code).toHaveText("console.log('mine');");
  await other.goto(link.slice(0, -3));
  await expect(other.getByText("This link is damaged")).toBeVisible();
  await other.close();
});

test("a run that is stopped leaves the old pictures marked as old", async ({ page }) => {
  const { fence, input } = partsOf(page);
  await stepThrough(page, "notes/prefix/");
  await button(page, "Edit code").click();
  await replaceCode(page, 'while (require("fs").readFileSync(0, "utf8") > 0) for (;;);');
  await button(page, "Step through").click();
  await expect(captionIn(page)).toBeVisible();
  await input.fill("1");
  await button(page, "Step through").click();
  await button(page, "Stop").click();
  await expect(fence.locator(".stage")).toContainText("Changed since this run");
});

test("on a phone the picture and its controls share the screen", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const caption = await stepThrough(page, "notes/merging/");
  await page.keyboard.press("ArrowRight");
  await expect(caption).toHaveText("dfs(0) is called.");
  await expect(pictureOf(page, "board")).toBeInViewport({ ratio: 1 });
  await expect(caption).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("a figure reads without scripts, in .md and in .mdx", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ baseURL, javaScriptEnabled: false });
  for (const path of ["notes/figures/", "ko/notes/figures/"]) {
    await page.goto(path);
    await expect(captionIn(page).first()).toHaveText("pointer is 0, on 2.");
    await expect(pictureOf(page, "board")).toBeVisible();
    await expect(pictureOf(page, "map").locator("svg path").first()).toBeVisible();
    await expect(page.getByText("That was it.")).toBeVisible();
  }
  await page.close();
});

test("a figure comes alive on a press, and takes that press", async ({ page }) => {
  await page.goto("notes/figures/");
  const figure = page.locator("[data-trace]").first();
  await expect(button(page, "Run").first()).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(0);
  await button(figure, "Next change of board").press("Enter");
  await expect(captionIn(figure)).toHaveText("pointer is 0, on 4.", STARTED);
  await expect(button(figure, "Next change of board")).toBeFocused();
  const { violations } = await new AxeBuilder({ page }).include("[data-trace]").analyze();
  expect(violations).toEqual([]);
});

test("the slides step a figure, and a fence's run", async ({ page }) => {
  await page.goto("notes/figures/?slides=2");
  const slider = page.getByRole("slider", { name: "Step" });
  await expect(slider).toHaveValue("3");
  await expect(page.locator("[data-trace] [data-line='1']")).toHaveCount(1, STARTED);
  await page.keyboard.press("PageDown");
  await expect(slider).toHaveValue("4");

  await page.goto("notes/prefix/?slides=2");
  await button(page, "Step through").click();
  const step = Number(await slider.inputValue());
  await page.keyboard.press("ArrowRight");
  await expect(slider).toHaveValue(`${step + 1}`);
});

test("the judge steps through the reader's program on its counterexample", async ({ page }) => {
  const judge = judgeOn(page);
  await page.goto("notes/laboratory/");
  await judge.open("Main.java", labProgram.java(true));
  await judge.button("Judge").click();
  await button(page, "Step through").click(STARTED);
  await expect(pictureOf(page.locator(".desk"), "lab")).toBeVisible(STARTED);
  await page.locator('[data-line="10"]').click();
  await expect(pictureOf(page, "Shared rows")).toBeVisible();
});

test("a note whose reference is a program answers, steps and judges with it", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const weight = countResponses(page);
  await page.goto("notes/sums/");
  const [input, answer] = [page.locator("#note-input"), page.locator("#note-answer")];
  await page.locator(".playground").locator("xpath=parent::*[@data-live]").waitFor();
  await expect(answer).toHaveText("3 4 8");
  await expect(pictureOf(page, "a").getByRole("gridcell")).toHaveCount(3);
  await page.locator("footer").last().scrollIntoViewIfNeeded();
  const { bytes } = await weight();
  expect(bytes).toBeLessThanOrEqual(BUDGET.readToEnd);
  expect(fetched.join()).not.toContain("sandbox");

  await input.fill("98");
  await expect(page.locator(".answer-notice")).toContainText("main.js:6 crashed", STARTED);
  await input.fill("57 57");
  await expect(page.locator(".answer-notice")).toContainText("It may never end");
  await input.fill("1 2 3 4 5");
  await expect(answer).toHaveText("1 3 6 10 15");
  await expect(page.locator(".answer-notice")).toHaveCount(0);
  await page.locator("[data-trace]").scrollIntoViewIfNeeded();
  await expect(pictureOf(page, "a").getByRole("gridcell")).toHaveCount(5);
  await page.reload();
  await expect(answer).toHaveText("1 3 6 10 15", STARTED);

  await button(page.locator(".desk"), "Judge").click();
  await expect(page.locator(".desk")).toContainText("may not be legal", STARTED);
  await expect(page.locator(".desk")).toContainText("also fails sample 1");
});
