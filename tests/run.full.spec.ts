import AxeBuilder from "@axe-core/playwright";
import { expect } from "./support/journey.ts";
import { button, partsOf, replaceCode, STARTED, test } from "./support/program-journey.ts";
import { countResponses } from "./support/weight.ts";

// In order and in one worker, so that all share one build.
test.describe.configure({ mode: "default" });

test("a program adds at most 3 kB to its note, and nothing to any other", async ({ page }) => {
  const weight = countResponses(page);
  await page.goto("ko/notes/mus/");
  const without = await weight();
  await page.goto("ko/notes/sum/");
  await expect(button(page, "실행")).toHaveCount(1);
  const both = await weight();
  const added = both.bytes - without.bytes - without.files["/ko/notes/mus/"];
  expect(added).toBeGreaterThan(0);
  expect(added).toBeLessThanOrEqual(3000);
  for (const path of ["ko/notes/mus/", "ko/notes/laboratory/"]) {
    expect(await (await page.request.get(path)).text()).not.toMatch(/run-bar|RunControls/);
  }
});

test("Java runs on the note's examples, and says what it waited for", async ({ page }) => {
  const { fence, input, output, run } = partsOf(page);
  await page.goto("notes/sum/");
  await run.press("Enter");
  await expect(output).toHaveText("6", STARTED);
  await expect(run).toBeFocused();
  await expect(fence).toContainText("Matches example 1");

  await button(fence, "Example 2").click();
  await expect(fence).toContainText("Differs from example 2");
  await expect(output).toHaveText("5");
  await expect(fence.getByRole("group", { name: "Expected output" })).toHaveText("50");

  await input.fill("3\n1 2");
  await input.press("Control+Enter");
  await expect(fence).toContainText("line 8 of the code was waiting for a number");
  await expect(output).toBeEmpty();
  const { violations } = await new AxeBuilder({ page }).include(".run-panel").analyze();
  expect(violations).toEqual([]);
});

test("a function takes its arguments from the table, in each language", async ({ page }) => {
  await page.goto("ko/notes/pick/");
  const fences = page.locator(".fence");
  await expect(page.getByRole("tab")).toHaveText(["Java", "Python", "TypeScript"]);
  await page.getByRole("tab").first().focus();
  for (const fence of await fences.all()) {
    await button(fence, "실행").click();
    await expect(fence.getByRole("status")).toHaveText("[5,3]", STARTED);
    await expect(fence).toContainText("예제 1의 출력과 같습니다");
    await page.getByRole("tab", { selected: true }).press("ArrowRight");
  }
  const java = fences.first();
  await expect(java.getByRole("group", { name: "실행 중에 출력한 내용" })).toHaveText("from 3");
  const input = java.getByRole("textbox", { name: "프로그램 입력" });
  await expect(input).toHaveAccessibleDescription(/numbers ?, least/);
  await input.fill("[1, 2]\n1.5");
  await button(java, "실행").click();
  await expect(java).toContainText(/입력 2번째 줄\(least\).*정수/);
});

test("tabs keep the reader's language, copy the changed code, and all print", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("ko/notes/pick/");
  await page.getByRole("tab", { name: "Python" }).click();
  await page.reload();
  const shown = page.getByRole("tabpanel");
  await expect(shown).toHaveAccessibleName("Python");
  await button(shown, "복사").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    "def solution(numbers, least):\n    return [n for n in numbers if n >= least]",
  );
  const { violations } = await new AxeBuilder({ page }).include(".fence-tabs").analyze();
  expect(violations).toEqual([]);
  await page.emulateMedia({ media: "print" });
  await expect(shown).toHaveCount(3);
});

test("edits are kept, wait for a press, and can be stopped and reset", async ({ page }) => {
  const { fence, code, input, output, run } = partsOf(page);
  await page.goto("notes/echo/");
  await run.click();
  await expect(fence).toContainText("The input is empty: line 1", STARTED);
  await input.fill("<b>hi</b>");
  await replaceCode(page, "for (;;);");

  await page.reload();
  await expect(run).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(0);
  await run.click();
  await expect(code).toHaveText("for (;;);");
  await button(fence, "Stop").click();
  await expect(fence).toContainText("Stopped");
  await button(fence, "Reset code").click();
  await run.click();
  await expect(output).toHaveText("<b>hi</b>", STARTED);
  await button(fence, "Close").click();
  await expect(run).toBeFocused();
  await expect(input).toBeHidden();

  await page.goto("my-work/");
  await expect(page.locator(".my-work section")).toHaveText(
    /^EchoProgram input · 1 line<b>hi<\/b>$/,
  );
});

test("with no example of its own, a program starts from the solver's samples", async ({ page }) => {
  const { fence, input, run } = partsOf(page);
  await page.goto("notes/walls/");
  await run.click();
  await expect(input).toHaveValue(/^7 7\n/);
  await expect(fence).toContainText("Matches example 1", STARTED);
});

test("a program runs in the slides", async ({ page }) => {
  const { input, output, run } = partsOf(page);
  await page.goto("notes/echo/?slides");
  await page.locator(".slide-bar").waitFor();
  await page.keyboard.press("End");
  await run.click();
  await input.pressSequentially("n p");
  await run.click();
  await expect(output).toHaveText("n p", STARTED);
});
