import { axeFaults, sidewaysScroll } from "./support/access.ts";
import { EVERY_ENGINE, expect, quickIf, test } from "./support/journey.ts";
import {
  JAVA_BUDGET,
  javaMain,
  judgeOn,
  labProgram,
  sandboxDownloads,
  totalOf,
} from "./support/judge-panel.ts";
import { noteNamed, notes, pathOf } from "./support/notes.ts";

const lab = noteNamed("laboratory");
const slowly = { timeout: 50_000 };

test("Java is fetched at its first run, within its budget, and its starter runs", async ({
  page,
}) => {
  const judge = judgeOn(page);
  const files = sandboxDownloads(page);
  await page.goto(pathOf(lab));
  await judge.language.selectOption("java");
  await expect(judge.code).toContainText("BufferedReader");
  await page.waitForLoadState("networkidle");
  expect(files).toEqual({});
  await judge.button("Run").click();
  await expect(judge.printed("Your output")).toHaveText("0", slowly);
  expect(Object.keys(files)).toContain("java.js");
  expect(totalOf(files), JSON.stringify(files)).toBeLessThanOrEqual(JAVA_BUDGET);
});

test("a wrong Java program is shrunk and named", EVERY_ENGINE, async ({ page }) => {
  const judge = judgeOn(page);
  await page.goto(pathOf(lab));
  await judge.open("풀이.java", labProgram.java(true));
  await judge.button("Judge").click();
  await expect(judge.verdict).toHaveText("Wrong answer", slowly);
  await expect(judge.region).toContainText("Shallow copy");
  await expect(judge.printed("Failing input")).toHaveText(/^3 3\n/);
});

test("a compile error, an unsupported feature and a missing flush are explained", async ({
  page,
}) => {
  const judge = judgeOn(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(pathOf(lab));
  await judge.open("Main.java", javaMain("int x = 1L;"));
  await judge.button("Judge").click();
  await expect(judge.verdict).toHaveText("Compile error", slowly);
  await expect(judge.printed("Error")).toHaveText(/^Line 3, column 9\nPossible lossy/);
  await expect(page.locator(".cm-fault")).toHaveText("int x = 1L;");
  expect(await sidewaysScroll(page)).toBe(0);
  expect(await axeFaults(page)).toEqual([]);

  await judge.open("Main.java", javaMain('new FileReader("input.txt");'));
  await judge.button("Judge").click();
  await expect(judge.verdict).toHaveText("Unsupported here", slowly);
  await expect(judge.printed("Reason")).toHaveText(/^Line 3.*FileReader/s);
  await expect(judge.printed("Command")).toBeVisible();

  await judge.open("Main.java", javaMain("new PrintWriter(System.out).println(27);"));
  await judge.button("Run").click();
  await expect(judge.region).toContainText("until you call its flush()", slowly);
});

test("a compile error is in the reader's language", quickIf(false), async ({ page }) => {
  await page.goto(pathOf(lab, "ko"));
  await page.locator(".desk select").selectOption("java");
  await page.locator(".cm-content", { hasText: "BufferedReader" }).fill(javaMain("int x = 1"));
  await page.locator(".desk [value=run]").click();
  await expect(page.locator(".judge-fault pre")).toHaveText(
    /^3번째 줄, 10번째 글자\n.*빠졌습니다/,
    slowly,
  );
});

test("an endless loop is pointed out before its time is up", quickIf(false), async ({ page }) => {
  const judge = judgeOn(page);
  await page.goto(pathOf(lab));
  await judge.open("Main.java", javaMain("for (;;);"));
  await judge.button("Judge").click();
  await expect(judge.region.getByRole("alert")).toContainText("a loop may never end", slowly);
  await judge.button("Stop").click();
  await expect(judge.verdict).toHaveText("Stopped");
  await expect(judge.region.getByRole("alert")).toHaveCount(0);
});

for (const note of notes) {
  test(`the Java of ${note.slug} is accepted in the page`, quickIf(false), async ({ page }) => {
    const judge = judgeOn(page);
    await page.goto(pathOf(note));
    const file = note.problem.format.call ? "Solution.java" : "Main.java";
    await judge.region.getByLabel("Open a file").setInputFiles(`${note.folder}/${file}`);
    await judge.button("Judge").click();
    await expect(judge.verdict).toHaveText("Accepted", { timeout: 250_000 });
  });
}
