import { EVERY_ENGINE, expect, test } from "./support/journey.ts";
import { judgeOn, labProgram } from "./support/judge-panel.ts";
import { noteNamed, pathOf } from "./support/notes.ts";

const path = pathOf(noteNamed("laboratory"));
const slowly = { timeout: 200_000 };

test("an endless loop can be stopped, and the draft outlasts a reload and is then accepted", async ({
  page,
}) => {
  const judge = judgeOn(page);
  await page.goto(path);
  await judge.code.fill("for (;;);");
  await judge.button("Judge").click();
  await expect(judge.region.getByRole("progressbar", { name: "Testing" })).toBeVisible();
  await judge.button("Stop").click();
  await expect(judge.verdict).toHaveText("Stopped");
  await judge.open("main.js", Buffer.from(`\ufeff${labProgram.javascript()}`, "utf16le"));
  await judge.language.selectOption("cpp");
  await expect(judge.code).toContainText("int main()");
  await page.reload();
  await expect(judge.language).toHaveValue("cpp");
  await expect(judge.code).toHaveValue(/int main\(\)/);
  await judge.language.selectOption("javascript");
  await judge.button("Judge").click();
  await expect(judge.verdict).toHaveText("Accepted", slowly);
  await expect(page.getByRole("button", { name: "Solved", exact: true })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
});

test("a failed download of Python can be tried again", async ({ page, guard }) => {
  const judge = judgeOn(page);
  guard.allow(/ERR_FAILED/);
  await page.route("**/pyodide.json", (route) => route.abort());
  await page.goto(path);
  await judge.open("main.py", labProgram.python(true));
  await expect(judge.region).toContainText("Python could not be downloaded");
  await page.unroute("**/pyodide.json");
  await judge.button("Try again").click();
  await expect(judge.region.getByRole("progressbar", { name: /Python/ })).toBeVisible();
  await judge.button("Judge").click();
  await expect(judge.verdict).toHaveText("Wrong answer", slowly);
  await expect(judge.region).toContainText("Shallow copy");
});

test("debugging output is told apart from the answer", EVERY_ENGINE, async ({ page }) => {
  const judge = judgeOn(page);
  await page.goto(path);
  await judge.open("main.js", `console.log("start");\n${labProgram.javascript()}`);
  await judge.button("Judge").click();
  await expect(judge.verdict).toHaveText("Wrong answer", slowly);
  await expect(judge.region).toContainText("last line is right");
});

test("pasted code of another language is offered that language, and kept", async ({ page }) => {
  const judge = judgeOn(page);
  await page.goto(path);
  await judge.code.click();
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText('#include <cstdio>\nint main() {\n  printf("%d", 27);\n}\n');
  await judge.button("Switch to C++").click();
  await expect(judge.language).toHaveValue("cpp");
  await expect(judge.code).toContainText("printf");
});

test("typed-in outputs survive a reload, and go out of date with the code", async ({ page }) => {
  const judge = judgeOn(page);
  const output = judge.region.getByLabel("What it printed for test 1", { exact: true });
  await page.goto(path);
  await judge.open("main.c", "int main() {}");
  await expect(judge.language).toHaveValue("c");
  await output.fill("99");
  await expect(judge.verdict).toHaveText("Wrong answer");
  await page.reload();
  await judge.code.click();
  await expect(output).toHaveValue("99");
  await page.locator(".cm-content").press("x");
  await expect(judge.region).toContainText("Out of date");
  await expect(judge.verdict).not.toHaveText("Wrong answer");
});

test("where many answers are right, the checker says why this one is not", async ({ page }) => {
  const judge = judgeOn(page);
  await page.goto(pathOf(noteNamed("lining-up")));
  const inOrder = `const n = parseInt(require("fs").readFileSync(0, "utf8"));
console.log(Array.from({ length: n }, (_, at) => at + 1).join(" "));`;
  await judge.open("main.js", inOrder);
  await judge.button("Judge").click();
  await expect(judge.verdict).toHaveText("Wrong answer", slowly);
  await expect(judge.region).toContainText("Student 2 must stand before student 1");
});
