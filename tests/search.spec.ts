import { axeFaults } from "./support/access.ts";
import { EVERY_ENGINE, expect, test } from "./support/journey.ts";

const parts = (page) => {
  const dialog = page.getByRole("dialog");
  return {
    dialog,
    box: dialog.getByRole("searchbox"),
    links: dialog.getByRole("link"),
    status: dialog.getByRole("status"),
  };
};

test("a first search keeps early keys, weighs at most 40 kB and leads to the section", async ({
  page,
}) => {
  const { dialog, links } = parts(page);
  // No figure is in view, and searching must not wake one.
  await page.setViewportSize({ width: 1280, height: 600 });
  await page.goto("ko/notes/2048-easy/");
  // On a busy machine the network falls idle before the scripts have run, so wait for both.
  await page.waitForLoadState("networkidle");
  let bytes = 0;
  page.on("response", (response) => {
    bytes += Number(response.headers()["content-length"]);
  });
  const typed = Promise.withResolvers();
  await page.route("**/*.js", (route) => typed.promise.then(() => route.continue()));
  await page.keyboard.type("/qorxmfozld");
  typed.resolve();
  await expect(dialog.locator("mark").first()).toHaveText("백트래킹");
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(40_000);
  await page.keyboard.press("ArrowDown");
  await expect(links.first()).toBeFocused();
  await dialog.locator("a[href*='#']").first().press("Enter");
  await expect(page.locator(":target")).toBeInViewport();
});

test("Korean is found as it is typed, and composing does not navigate", async ({ page }) => {
  const { dialog, box, links, status } = parts(page);
  await page.goto("");
  const home = page.url();
  await page.locator("body").dispatchEvent("keydown", { key: "ㅏ", code: "KeyK", ctrlKey: true });
  for (const [query, found] of [
    ["시간복잡도", "시간 복잡도"],
    ["완전탐색", "완전 탐색"],
    ["복사를", /^복사/],
    ["트래킹", "트래킹"],
    ["백트랰", "백트래킹"],
    ["연구소에서", "연구소"],
    ["백틀", "백트래"],
    ["ㅂㅌㄹㅋ", "백트래킹"],
  ]) {
    await box.fill(query);
    await expect(dialog.locator("mark").first()).toHaveText(found);
  }
  await box.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await box.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await box.fill("<b>김치찌개");
  await box.press("/");
  await expect(status).toContainText("Nothing found for “<b>김치찌개/”");
  await expect(links).toHaveCount(0);
  expect(page.url()).toBe(home);
  await box.press("Escape");
  await expect(dialog).toBeHidden();
  await page.getByRole("button", { name: "Search" }).click();
  await box.fill("14502");
  await box.press("Enter");
  await expect(page).toHaveURL(`${home}notes/laboratory/`);
});

test("a failed load says so, the next try works, and axe finds no fault", async ({ page }) => {
  const { box, status } = parts(page);
  await page.setViewportSize({ width: 390, height: 760 });
  await page.goto("");
  await page.route("**/search/**", (route) => route.fulfill({ body: "cut short" }), { times: 1 });
  await page.keyboard.type("/cop");
  await expect(status).toContainText("could not load");
  await box.press("y");
  await expect(status).toContainText(/\d notes? found/);
  expect(await axeFaults(page)).toEqual([]);
});

test("every indexed section is a heading of its page", async ({ page, request }) => {
  const { edition, articles } = await (await request.get("search/catalog.json")).json();
  expect(articles.length).toBeGreaterThan(0);
  for (const id of articles.keys()) {
    const { url, sections } = await (await request.get(`search/${edition}/text-${id}.json`)).json();
    await page.setContent(
      (await (await request.get(url)).text()).replace(
        /<script.*?<\/script>|<(link|img) .*?>/gs,
        "",
      ),
    );
    const headings = await page.evaluate(
      (ids) => ids.map((id) => document.getElementById(id)?.textContent.trim()),
      sections.slice(1).map(({ id }) => id),
    );
    expect(headings).toEqual(sections.slice(1).map(({ heading }) => heading));
  }
});

test("a result lands on its passage, unfolded and marked", EVERY_ENGINE, async ({ page }) => {
  const { dialog, box } = parts(page);
  for (const query of ["Dijkstra", "emptyCells", "37820"]) {
    await page.goto("about/");
    await page.getByRole("button", { name: "Search" }).click();
    await box.fill(query);
    await dialog.locator("a[href*='?find=']").first().click();
    const mark = page.locator("main mark:focus");
    await expect(mark).toBeInViewport();
    // A formula's number is marked whole, with its full stop.
    expect((await mark.textContent()).replace(/[,.]/g, "")).toBe(query);
    // Firefox fails the imports of a page that is left, and the note would report that.
    await page.waitForLoadState("networkidle");
  }
  await expect(page.locator("mn:has(mark:focus)")).toHaveJSProperty("childNodes.length", 1);
});

test("other spellings and difficulties are found", async ({ page }) => {
  const { box, links } = parts(page);
  await page.goto("");
  await page.keyboard.press("/");
  for (const query of ["bfs", "dfs", "recursive", "Gold 4", "골드 4"]) {
    await box.fill("");
    await box.fill(query);
    await expect(links.and(page.locator(":not([href*='/ko/'])")).first(), query).toBeVisible();
  }
});
