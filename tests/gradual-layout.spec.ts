import { EVERY_ENGINE, expect, test } from "./support/journey.ts";

const NOTE = "notes/laboratory/";
test.use({ viewport: { width: 390, height: 800 } });

const tops = (page) =>
  page.locator(".prose > *").evaluateAll((blocks) => blocks.map(({ offsetTop }) => offsetTop));
const skipped = (page) =>
  page
    .locator(".prose > .island")
    .evaluateAll((all) => all.filter((one) => !one.firstElementChild.checkVisibility()).length);
/** With no timers, the layout stops after its first figure. */
const stopTimers = (page) => page.addInitScript(() => Object.assign(window, { setTimeout() {} }));

test("a note laid out in steps ends as one laid out at once", EVERY_ENGINE, async ({ page }) => {
  await page.goto(NOTE);
  await expect(page.locator("html")).not.toHaveAttribute("data-gradual");
  const stepwise = await tops(page);
  await stopTimers(page);
  await page.reload();
  expect(await skipped(page)).toBe(0);
  expect(await tops(page)).toEqual(stepwise);
});

test("before it ends, print is whole and a link lands on its heading", async ({ page }) => {
  await stopTimers(page);
  await page.goto(NOTE);
  expect(await skipped(page)).toBeGreaterThan(3);
  await page.emulateMedia({ media: "print" });
  expect(await skipped(page)).toBe(0);
  await page.emulateMedia({ media: "screen" });

  const heading = page.locator(".prose > h2").nth(5);
  await heading.evaluate(({ id }) => void location.assign(`#${id}`));
  await expect.poll(() => skipped(page)).toBe(0);
  await expect.poll(async () => Math.round((await heading.boundingBox()).y / 10)).toBe(2);
});

test("before it ends, the last words can be found", async ({ page }) => {
  await stopTimers(page);
  await page.goto(NOTE);
  const last = page.locator(".judge > p");
  expect(await last.evaluate(({ textContent }) => window.find(textContent.slice(0, 30)))).toBe(
    true,
  );
});
