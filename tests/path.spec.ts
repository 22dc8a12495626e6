import site from "../site.config.ts";
import { expect, test } from "./support/journey.ts";

const stops = site.studyPath;

test("the study path leads from the home page through each note and back", async ({ page }) => {
  await page.goto("ko/");
  await expect(page.locator(".path-adds")).toHaveText(stops.map(({ adds }) => adds.ko));
  const topics = stops.flatMap(({ topic }) => topic?.ko ?? []);
  await expect(page.locator(".path-topic > h3")).toHaveText(topics);
  await expect(page.locator(".path-stop .note-picture .picture > .scene")).toHaveCount(
    stops.length,
  );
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

test("a phone's first screen has a figure, and ways into the path and to one's own note", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 780 });
  for (const [at, target] of ["#path", "#내-노트-만들기"].entries()) {
    await page.goto("ko/");
    await expect(page.locator("[data-figure] .picture")).toBeInViewport();
    await expect(page.locator(".home-actions a").nth(at)).toBeInViewport({ ratio: 1 });
    await page.locator(".home-actions a").nth(at).click();
    await expect(page.locator(target)).toBeInViewport();
  }
});
