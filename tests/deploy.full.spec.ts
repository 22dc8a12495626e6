import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { serveFolder } from "../scripts/static-server.ts";
import { filesIn } from "../src/site/build/files.ts";
import { axeFaults, sidewaysScroll } from "./support/access.ts";
import { expectLastStep, longestRun } from "./support/every-figure.ts";
import { expect, test as journey } from "./support/journey.ts";
import { noteNamed } from "./support/notes.ts";
import { Reader } from "./support/reader.ts";
import { scratchSite } from "./support/scratch-site.ts";
import { CODE, files, LONG_CODE, note } from "./support/sub-path-notes.ts";

const PUBLISHED = "https://example.org/my-notes/";

const test = journey.extend({
  scratch: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const args = ["--site", "https://example.org", "--base", "my-notes/"];
      // The first is featured on the home page.
      const scratch = await scratchSite({ notes: ["2048-easy", "laboratory"], files, args });
      expect(scratch.ok, scratch.output).toBe(true);
      await use(scratch);
      await scratch.remove();
    },
    { scope: "worker", timeout: 300_000 },
  ],
  site: [
    async ({ scratch }, use) => {
      const server = await serveFolder(scratch.dist, { base: "/my-notes/" });
      await use(server.url);
      await server.close();
    },
    { scope: "worker" },
  ],
});

// In order and in one worker, so that all share one build.
test.describe.configure({ mode: "default" });

test("every page has a policy, and its links and images work under the base", async ({
  page,
  request,
  scratch,
  site,
}) => {
  const addresses = new Set();
  const pages = filesIn(scratch.dist).filter((file) => /(index|404)\.html$/.test(file));
  expect(pages).toContain("ko/notes/plain/index.html");
  for (const file of pages) {
    await page.goto(encodeURI(file.replace("index.html", "")));
    const policy = page.locator("head > [http-equiv=Content-Security-Policy]");
    await expect(policy, file).toHaveAttribute("content", /script-src 'self'( 'sha256-\S+')*;/);
    const found = await page.$$eval("[href], [src], [property='og:image']", (all) =>
      all.map((one) => one.href || one.src || one.content),
    );
    for (const address of found) addresses.add(`${address}`.split("#")[0]);
  }
  for (const file of ["rss.xml", "ko/rss.xml", "sitemap.xml", "robots.txt"]) {
    const found = readFileSync(join(scratch.dist, file), "utf8").match(
      /https?:\/\/(example\.org|localhost)[^\s"<]*/g,
    );
    expect(found, file).not.toBeNull();
    for (const address of found) addresses.add(address);
  }
  const own = [...addresses].filter((address) =>
    /^https?:\/\/(example\.org|localhost|127\.0\.0\.1)/.test(address),
  );
  expect(own.some((address) => address.startsWith(`${PUBLISHED}cards/`))).toBe(true);
  for (const address of own) {
    const local = address.replace(PUBLISHED, site);
    expect(local.slice(0, site.length), address).toBe(site);
    expect((await request.get(local)).status(), address).toBe(200);
  }
});

test("a figure's worker, a fetched listing, search and slides work under the base", async ({
  page,
}) => {
  const reader = await new Reader(page, noteNamed("laboratory")).open();
  const slow = reader.note.placed.find((name) => reader.note.figures[name].slow);
  const preset = longestRun(reader.note, slow);
  await reader.choose(reader.figure(slow), preset);
  await expectLastStep(reader, slow, preset);
  expect(page.workers().map((worker) => worker.url())).toEqual([
    expect.stringContaining("/my-notes/"),
  ]);

  const listing = page.waitForResponse(/\/my-notes\/code\/laboratory\/\w+\.json$/);
  await page.getByRole("tab", { selected: false }).first().click();
  expect((await listing).status()).toBe(200);

  await page.keyboard.press("Control+k");
  await page.keyboard.insertText("이상한 이름");
  await page.getByRole("dialog").getByRole("link", { name: "이상한 이름" }).first().click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("이상한 이름");

  await page.locator("a[href='?slides']").click();
  await expect(page.locator(".slide-counter")).toBeVisible();
});

test("a plain note with no headings is presented and printed whole", async ({ page }) => {
  await page.goto("notes/no-headings/?slides=2");
  const prose = page.locator(".prose");
  await expect(prose).toHaveText("First.", { useInnerText: true });
  await page.keyboard.press("Space");
  await expect(prose).toHaveText("Second.", { useInnerText: true });
  await page.keyboard.press("Space");
  const lastLine = page.getByText("print(79)");
  await expect(async () => {
    await page.keyboard.press("PageDown");
    await expect(lastLine).toBeInViewport({ timeout: 100 });
  }).toPass({ intervals: [0], timeout: 10_000 });
  await page.keyboard.press("End");
  await expect(prose).toHaveText("Last.", { useInnerText: true });
  await page.emulateMedia({ media: "print" });
  await expect(prose).toHaveText(/First.*Second.*print\(79\).*Last/s, { useInnerText: true });
});

for (const [path, copy, unfold] of [
  ["notes/plain/", "Copy", "Show all 50 lines"],
  ["ko/notes/plain/", "복사", "50줄 모두 보기"],
]) {
  test(`fences and images on /${path}`, async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.setViewportSize({ width: 390, height: 844 });
    await page.goto(path);
    const [java, python, pseudo] = await page.locator(".fence").all();
    await expect(java.getByText("Main.java")).toBeVisible();
    await expect(java.locator(".tk").first()).toHaveText("for");
    await expect(java.locator("mark")).toHaveText('print("<b>{i}</b> & 벽");');
    await expect(java.locator(".numbered")).toHaveCount(1);
    await expect(pseudo.locator(".tk, .numbered")).toHaveCount(0);

    await expect(python.getByText("x49")).toBeHidden();
    for (const [fence, text] of [
      [java, CODE],
      [python, LONG_CODE],
    ]) {
      await fence.getByRole("button", { name: copy }).press("Enter");
      await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
    }
    await page.emulateMedia({ media: "print" });
    await expect(python.getByText("x49")).toBeVisible();
    await page.emulateMedia({ media: "screen" });
    await python.getByText(unfold).click();
    await expect(python.getByText("x49")).toBeVisible();

    await expect(page.locator(".prose img:visible")).toHaveCount(3);
    for (const image of await page.locator(".prose img:visible").all()) {
      await image.scrollIntoViewIfNeeded();
      await expect(image).toHaveJSProperty("naturalWidth", 40);
    }
    expect(await sidewaysScroll(page)).toBe(0);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      expect(await axeFaults(page)).toEqual([]);
    }
  });
}

test("the policy stops eval and new scripts, and admits a sandboxed frame", async ({
  page,
  guard,
  site,
}) => {
  guard.allow(/Content Security Policy/);
  await page.goto("notes/plain/");
  const ran = await page.evaluate(async (site) => {
    const add = (tag, properties) =>
      document.body.append(Object.assign(document.createElement(tag), properties));
    add("script", { textContent: "window.inline = true" });
    // The test's own code is exempt from the policy, but not a string that it gives to a timer.
    setTimeout("window.evaluated = true");
    add("iframe", { sandbox: "allow-scripts", src: `${site}files/frame.html` });
    const { data } = await new Promise((done) => addEventListener("message", done));
    return { inline: "inline" in window, evaluated: "evaluated" in window, frame: data };
  }, site);
  expect(ran).toEqual({ inline: false, evaluated: false, frame: 42 });
});

test("a preview with no flags serves the last build under its base", async ({
  request,
  scratch,
}) => {
  const command = ["node_modules/astro/bin/astro.mjs", "preview", "--ignore-lock"];
  const preview = spawn(process.execPath, [...command, "--host", "127.0.0.1", "--port", "0"], {
    cwd: scratch.root,
    env: { ...process.env, ASTRO_TELEMETRY_DISABLED: "1", NO_COLOR: "1", FORCE_COLOR: "0" },
  });
  try {
    let said = "";
    preview.stdout.on("data", (text) => {
      said += text;
    });
    const ADDRESS = /http:\/\/127\.0\.0\.1:\d+\/my-notes\//;
    await expect.poll(() => said, { timeout: 60_000 }).toMatch(ADDRESS);
    const response = await request.get(`${ADDRESS.exec(said)[0]}notes/plain/`);
    expect(await response.text()).toContain("Main.java");
  } finally {
    preview.kill();
  }
});

test("a series leads from a category through notes with a cover, sized images and a diagram", async ({
  page,
  request,
}) => {
  await page.goto("categories/");
  await page.getByRole("link", { name: "Graphs 2 notes" }).click();
  await expect(page.locator(".note-card .cover")).toHaveCount(2);
  await page.getByRole("link", { name: "Walls 1" }).click();
  await page.getByRole("link", { name: "Next in the series" }).click();
  await expect(page.locator(".series [aria-current]")).toHaveText("Walls 2");
  const shared = await page.locator('[property="og:image"]').getAttribute("content");
  expect((await request.get(shared.replace(PUBLISHED, ""))).headers()["content-type"]).toBe(
    "image/jpeg",
  );

  await expect(page.getByAltText("small")).toHaveCSS("width", "20px");
  await page.getByRole("button", { name: "Enlarge: wide" }).press("Enter");
  await expect(page.locator(":popover-open img")).toHaveJSProperty("naturalWidth", 40);
  await expect(page.locator(".site-header")).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(page.locator(":popover-open")).toHaveCount(0);

  const label = page.locator(".diagram text", { hasText: "시작" });
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const ink = await page.locator("html").evaluate((root) => getComputedStyle(root).color);
    await expect(label).toHaveCSS("fill", ink);
  }
  expect(await axeFaults(page)).toEqual([]);
});

// Last, since it spoils the build.
test("dead links stop the build, each with its line and its fix", async ({ scratch }) => {
  const cases = [
    ["[a](/notes/labratory/)", "Did you mean /notes/laboratory/?"],
    ["[a](/my-notes/notes/plain/)", "Did you mean /notes/plain/?"],
    [`[a](../plain/en.md#${encodeURI("시간-복잡두")})`, "Did you mean #시간-복잡도?"],
    ["[a](#nowhere)", "has no anchor #nowhere"],
    ["[a](../unfinished/en.md)", "is a draft"],
    ["[a](/notes/unfinished)", "content/notes/unfinished/en.md is a draft"],
    ["[a](www.example.org)", "Did you mean https://www.example.org?"],
    ["![a](./Shot.PNG)", "Did you mean shot.png?"],
    ["![a](/public/files/dot.png)", "Did you mean /files/dot.png?"],
    ["![a](C:\\Users\\me\\a.png)", "a file on your own computer"],
    ["[a](shot.png)", "![text](file)"],
  ];
  const { ok, output } = await scratch.rebuild({
    "content/notes/broken/en.md": note("Broken", cases.map(([link]) => link).join("\n")),
    "content/notes/broken/shot.png": files["public/files/dot.png"],
    // Its notes have not changed since the first build.
    "content/notes/plain/그림.png": null,
  });
  expect(ok).toBe(false);
  const entries = output.split(/\n\s*\n/);
  for (const [index, [link, fix]] of cases.entries()) {
    const entry = entries.find((text) => text.includes(`notes/broken/en.md:${index + 7}: `));
    expect.soft(entry, link).toContain(fix);
  }
  expect(output).toMatch(/content\/notes\/plain\/en\.md:\d+: \.\/그림\.png/);
  expect(output).toMatch(/content\/notes\/plain\/ko\.mdx:\d+: \.\/그림\.png/);
  expect(output).toContain("There is no content/notes/plain/그림.png.");
  expect(output).toContain(`${cases.length + 2} links are dead`);
});
