import { launchOptions } from "../scripts/chromium.ts";
import { expect, test } from "./support/journey.ts";
import { noteNamed } from "./support/notes.ts";
import { Reader } from "./support/reader.ts";

// The whole browser, since the headless shell has no back/forward cache.
test.use({
  launchOptions: { ...launchOptions(), ignoreDefaultArgs: ["--disable-back-forward-cache"] },
});

test("a page from the back/forward cache has the theme and the input chosen since", async ({
  page,
}) => {
  const lab = noteNamed("laboratory");
  await new Reader(page, lab).open();
  await page.evaluate(() => Object.assign(window, { isCached: true }));
  await page.getByRole("link", { name: "한국어" }).click();
  const korean = new Reader(page, lab, "ko");
  await korean.playground.locator("xpath=ancestor-or-self::*[@data-live]").waitFor();
  await korean.paste("3 3\n0 0 0\n0 2 0\n0 0 2");
  await page.locator(".theme-toggle").click();

  // Playwright loses track of a page that comes from the cache, so the browser is asked directly.
  const session = await page.context().newCDPSession(page);
  const ask = async (expression) =>
    (await session.send("Runtime.evaluate", { expression })).result.value;
  await ask("history.back()");
  await expect.poll(() => ask("window.isCached")).toBe(true);
  await expect.poll(() => ask("document.documentElement.dataset.theme")).toBe("dark");
  await expect
    .poll(() => ask("document.querySelector('.playground textarea').value"))
    .toBe("3 3\n0 0 0\n0 2 0\n0 0 2");
});
