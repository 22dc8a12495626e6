import { expect, test } from "./support/journey.ts";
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
  await expect(page.getByRole("button", { name: "Solved" })).toHaveAttribute(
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
