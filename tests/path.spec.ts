import site from "../site.config.ts";
import { expect, test } from "./support/journey.ts";

const stops = site.studyPath;

test("the study path leads from the home page through each note and back", async ({ page }) => {
  await page.goto("ko/");
  await expect(page.locator(".path-adds")).toHaveText(stops.map(({ adds }) => adds.ko));
  await page.locator(".path-stop a").first().click();
  for (const [index, { note }] of stops.entries()) {
    await expect(page).toHaveURL(new RegExp(`/ko/notes/${note}/$`));
    await expect(page.locator(".next-stop")).toContainText(`${index + 1} / ${stops.length}`);
    await page.locator(".next-stop a").last().click();
  }
  await expect(page).toHaveURL(/\/ko\/#path$/);
});

test("the path shows the reader's marks, and they move nothing", async ({ page }) => {
  await page.goto("./");
  const path = page.locator(".path");
  const before = await path.boundingBox();
  await page.evaluate(([first, second]) => {
    localStorage.setItem(`puri:1:mark:${first.note}`, "solved");
    localStorage.setItem(`puri:1:mark:${second.note}`, "review");
  }, stops);
  await page.reload();
  await expect(path.locator(".card-mark:visible")).toHaveText(["Solved", "To review"]);
  await expect(path.locator(".path-count")).toHaveText(`1 of ${stops.length} solved`);
  expect(await path.boundingBox()).toEqual(before);
});
