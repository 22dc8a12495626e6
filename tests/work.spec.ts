// A reader's work survives whatever the reader does next.
import { readFileSync } from "node:fs";
import { encodeLink } from "../src/core/link.ts";
import { words } from "../src/ui/words.ts";
import { EVERY_ENGINE, expect, quickIf, test } from "./support/journey.ts";
import { judgeOn } from "./support/judge-panel.ts";
import { noteNamed, pathOf } from "./support/notes.ts";
import { Reader, untilLive } from "./support/reader.ts";

const lab = noteNamed("laboratory");
const [MAP, LATER] = ["3 3\n0 0 0\n0 2 0\n0 0 2", "3 4\n2 0 0 0\n0 0 0 0\n0 0 0 0"];
const full = quickIf(false);
const reload = (page) => page.reload().then(() => untilLive(page));

test(
  "an input and a step survive a link in the note, a reload, Back and Forward",
  EVERY_ENGINE,
  async ({ page }) => {
    const reader = await new Reader(page, lab).open();
    await reader.paste(MAP);
    const scrubber = reader.scrubber(await reader.reach("attempts"));
    await scrubber.fill("7");
    await page.locator(".contents-rail a").nth(2).click();
    await reload(page);
    await expect(reader.input).toHaveValue(MAP);
    await expect(scrubber).toHaveValue("7");

    await reader.paste(LATER);
    await page.goBack();
    await untilLive(page);
    await expect(reader.input).toHaveValue(LATER);
    await page.goForward();
    await page.goto("about/");
    await page.goBack();
    await untilLive(page);
    await expect(reader.input).toHaveValue(LATER);

    await page.locator(".start-over").click();
    await reload(page);
    await expect(reader.answer).toHaveText("27");
  },
);

test("a search moves within the note, to the passage", EVERY_ENGINE, async ({ page }) => {
  const reader = await new Reader(page, lab).open();
  await reader.paste(MAP);
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("searchbox").fill("deepcopy");
  await page.locator("dialog a[href*='laboratory/?']").first().click();
  await expect(page.locator("main mark").first()).toBeInViewport();
  await expect(reader.input).toHaveValue(MAP);
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
});

test(
  "an input too large for a link says so, and survives a reload and the language switch",
  EVERY_ENGINE,
  async ({ page }) => {
    const tomatoes = noteNamed("tomatoes");
    const rows = Array.from({ length: 600 }, (_, r) =>
      Array.from({ length: 600 }, (_, c) => Number((r * r + c * 7) % 601 === 0)).join(" "),
    );
    /** Firefox fails a download that leaving the page cuts short, and the page logs that. */
    const untilFetched = async () => {
      await page.locator("#note-input").focus();
      await expect(page.locator("[data-island]:not([data-live])")).toHaveCount(0);
      await expect(page.locator(".playground .editor-text .hint").first()).toBeAttached();
      await expect(page.locator(".playground canvas").first()).toBeAttached();
    };
    const reader = await new Reader(page, tomatoes).open();
    await reader.paste(`600 600\n${rows.join("\n")}`);
    await expect(reader.answer).toHaveText(/^\d\d+$/);
    const answer = await reader.answer.textContent();
    await reader.press(reader.playground, words.copyLink);
    await expect(reader.playground).toContainText(words.tooLargeToLink.en);
    await untilFetched();
    await reload(page);
    await expect(reader.answer).toHaveText(answer);
    await untilFetched();
    await page.getByRole("link", { name: "한국어" }).click();
    const korean = new Reader(page, tomatoes, "ko");
    await expect(korean.answer).toHaveText(answer);
    await untilFetched();

    // A large input is stored after the paint. With no timers, only leaving the page can store it.
    await page.evaluate(() => void Object.assign(window, { setTimeout() {} }));
    await korean.input.evaluate((box) => {
      box.focus();
      box.setSelectionRange(8, 9);
    });
    await page.keyboard.press("0");
    await reload(page);
    await expect(korean.input).toHaveValue(/^600 600\n0 0 /);
  },
);

test(
  "a link's state goes to the other language before any figure has loaded",
  full,
  async ({ page }) => {
    await page.route("**/_astro/*.js", (route) =>
      route.fulfill({ contentType: "text/javascript" }),
    );
    await page.goto(pathOf(lab) + encodeLink({ input: { text: MAP } }));
    await page.unrouteAll();
    await page.getByRole("link", { name: "한국어" }).click();
    await expect(new Reader(page, lab, "ko").input).toHaveValue(MAP);
  },
);

test("a friend's link leaves the reader's own input stored", full, async ({ page }) => {
  const reader = await new Reader(page, lab).open();
  await reader.paste(MAP);
  await page.goto("about/");
  await reader.open(encodeLink({ input: { text: LATER } }));
  await expect(reader.input).toHaveValue(LATER);
  await page.goto("about/");
  await reader.open();
  await expect(reader.input).toHaveValue(MAP);
});

test(
  "an older tab never overwrites a newer draft or input",
  EVERY_ENGINE,
  async ({ page, context }) => {
    const older = await new Reader(await context.newPage(), lab).open();
    await judgeOn(older.page).code.click();
    await older.page.locator(".cm-content").waitFor();
    await page.bringToFront();
    const newer = await new Reader(page, lab).open();
    await newer.paste(MAP);
    await judgeOn(page).open("mine.js", "console.log(41 + 1)");
    await expect(judgeOn(page).code).toContainText("41 + 1");

    await older.page.bringToFront();
    await expect(older.input).toHaveValue(MAP);
    await judgeOn(older.page).button("Run").click();
    await expect(judgeOn(older.page).printed("Your output")).toHaveText("42");
    await reload(older.page);
    await judgeOn(older.page).code.click();
    await expect(judgeOn(older.page).code).toContainText("41 + 1");
  },
);

test(
  "with storage full the page says so, and the address keeps the input",
  full,
  async ({ page }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Storage is full", "QuotaExceededError");
      };
    });
    const reader = await new Reader(page, lab).open();
    await reader.paste(MAP);
    await expect(page.getByRole("alert")).toContainText("blocked or full");
    await page.locator(".contents-rail a").nth(2).click();
    await reload(page);
    await expect(reader.input).toHaveValue(MAP);
  },
);

test(
  "a link holds the tab, and the picture beside a text with an error",
  full,
  async ({ page, context, browser, baseURL }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const reader = await new Reader(page, lab).open();
    await reader.paste(MAP);
    const answer = await reader.answer.textContent();
    await page.keyboard.type(" 9");
    await page.getByRole("tab", { name: "Python" }).first().click();
    await reader.press(reader.playground, words.copyLink);
    const link = await page.evaluate(() => navigator.clipboard.readText());

    const friend = await (await browser.newContext({ baseURL })).newPage();
    const { input, playground } = await new Reader(friend, lab).open(new URL(link).hash);
    await expect(input).toHaveValue(`${MAP} 9`);
    await expect(playground.getByRole("gridcell")).toHaveCount(9);
    await expect(playground).toContainText(answer);
    await expect(friend.getByRole("tab", { selected: true }).first()).toHaveText("Python");
    await friend.context().close();
  },
);

test("the language switch keeps a tag, a filter and a section", async ({ page }) => {
  const toKorean = () => page.getByRole("link", { name: "한국어" }).click();
  await page.goto("tags/simulation/");
  await toKorean();
  await expect(page.locator("h1")).toContainText("시뮬레이션");
  await page.goto("notes/?mark=none");
  await toKorean();
  await expect(page.getByLabel("내 표시")).toHaveValue("none");
  await page.goto(pathOf(lab));
  await page.locator(".contents-rail a").nth(3).click();
  await toKorean();
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  const heading = await page.locator(".contents-rail a").nth(3).textContent();
  await expect(page.getByRole("heading", { name: heading })).toBeInViewport();
});

test("exported work merges into another browser, and a damaged file is refused whole", async ({
  page,
}) => {
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const store = (entries) =>
    page
      .evaluate((entries) => {
        localStorage.clear();
        for (const [key, value] of Object.entries(entries)) localStorage[`puri:1:${key}`] = value;
      }, entries)
      .then(() => page.reload());
  const importing = (text) =>
    page.getByLabel("Import a file").setInputFiles({
      name: "work.json",
      mimeType: "application/json",
      buffer: Buffer.from(text),
    });
  await page.goto("my-work/");
  await store({ "mark:tomatoes": "solved", "judge:laboratory:python": "print('집')" });
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export to a file" }).click();
  const file = readFileSync(await (await download).path(), "utf8");

  await store({ "judge:laboratory:python": "print('학교')" });
  const before = await stored();
  await importing(file.replace('"solved"', '"sol"'));
  await expect(page.getByRole("status")).toContainText("work.json is damaged");
  expect(await stored()).toEqual(before);
  await importing(file);
  await expect(page.getByRole("status")).toContainText("Imported 2 items. 1 differed");
  await page.getByRole("button", { name: "Use this one" }).click();
  expect(await stored()).toEqual({
    "puri:1:mark:tomatoes": "solved",
    "puri:1:judge:laboratory:python": "print('집')",
    "puri:1:other:1:judge:laboratory:python": "print('학교')",
  });
});
