import { expect, test } from "./support/journey.ts";
import { notes, pathOf } from "./support/notes.ts";

const [note] = notes;
const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a mark holds in both languages, shows in lists, filters them and can be taken off", async ({
  page,
}) => {
  await page.goto(pathOf(note));
  await button(page, "Solved").click();
  await button(page, "To review").click();
  await expect(button(page, "Solved")).toHaveAttribute("aria-pressed", "false");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
    [`puri:1:mark:${note.slug}`]: "review",
  });

  await page.goto("ko/notes/");
  await page.getByLabel("내 표시").selectOption("다시 풀기");
  await expect(page.locator(".note-card")).toHaveCount(1);
  await expect(page.locator(".card-mark:visible")).toHaveText(["다시 풀기"]);
  await page.locator(".note-card h2 a").click();
  await button(page, "다시 풀기").click();
  await page.goBack();
  await expect(page.getByText("조건에 맞는 노트가 없습니다.")).toBeVisible();
});

const refusals = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Storage is blocked", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Storage is full", "QuotaExceededError");
    };
  },
};

for (const [name, refuse] of Object.entries(refusals)) {
  test(`with storage ${name}, a mark lasts for the page and says so`, async ({ page }) => {
    await page.addInitScript(refuse);
    await page.goto(pathOf(note));
    await button(page, "Solved").click();
    await expect(button(page, "Solved")).toHaveAttribute("aria-pressed", "true");
    await expect(page.getByText("This browser is not saving marks")).toBeVisible();
    await page.goto("notes/?mark=none");
    await expect(page.locator(".list-count")).toHaveText(/Matching notes: [1-9]/);
  });
}
