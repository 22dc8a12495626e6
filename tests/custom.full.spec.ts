import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { serveFolder } from "../scripts/static-server.ts";
import { axeFaults, sidewaysScroll } from "./support/access.ts";
import { expect, test as journey } from "./support/journey.ts";
import { scratchSite } from "./support/scratch-site.ts";
import { serveStandIn } from "./support/stand-in.ts";

const NOTE = "notes/첫 글/";
const logo = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0h2v1H0z" fill="${colour}"/></svg>`;

function files(giscus, allowed, other) {
  const config = {
    ...{ title: "Mine", description: "Notes", author: "Me", languages: ["en", "ko"] },
    url: "https://example.org/blog/",
    logo: { light: "art/light.svg", dark: "dark.svg" },
    accent: "yellow",
    customCss: ["./art/own.css", "public/plain.css"],
    head: [
      `<script defer src="${allowed}/stats.js"></script>`,
      '<link rel="author" href="/about/">',
    ],
    allowedHosts: [allowed],
    links: [{ name: "GitHub", url: "https://github.com/you" }],
    editLink: "https://example.org/you/notes/edit/main",
    comments: { host: giscus, repo: "you/notes", repoId: "R_1", categoryId: "DIC_1" },
  };
  return {
    "site.config.ts": `import { defineSite } from "puri-notes/config";\nexport default defineSite(${JSON.stringify(config)});`,
    "art/light.svg": logo("black"),
    "public/dark.svg": logo("white"),
    "art/own.css": ".note { padding-top: 7px }",
    "public/plain.css": ".fence { margin-top: 9px }",
    "content/about/en.md": `Me.\n\n<iframe title="Other" src="${other}/"></iframe>`,
    "content/about/ko.md": null,
    "content/notes/첫 글/en.mdx": `---\ntitle: First\n---\n\nText.\n\n<iframe title="Video" width="560" src="${allowed}/video"></iframe>\n\n\`\`\`js\nconsole.log(6 * 7)\n\`\`\`\n`,
  };
}

const test = journey.extend({
  made: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const hosts = await Promise.all([0, 1, 2].map(serveStandIn));
      const scratch = await scratchSite({
        notes: [],
        files: files(...hosts.map(({ url }) => url)),
      });
      expect(scratch.ok, scratch.output).toBe(true);
      const server = await serveFolder(scratch.dist, { base: "blog" });
      const [giscus, allowed, other] = hosts;
      await use({ scratch, server, giscus, allowed, other });
      await Promise.all([server, ...hosts].map((each) => each.close()));
      await scratch.remove();
    },
    { scope: "worker", timeout: 300_000 },
  ],
  site: [({ made }, use) => use(made.server.url), { scope: "worker" }],
});

// In order and in one worker, so that all share one build.
test.describe.configure({ mode: "default" });
test.beforeEach(({ guard, made }) => {
  for (const { url, requests } of [made.giscus, made.allowed]) {
    guard.trust(url);
    requests.length = 0;
  }
});

const widgetOf = (page) => page.frameLocator(".comments iframe");

test("the site wears its own look, readably in both themes", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(NOTE);
  await expect(page.locator(".note")).toHaveCSS("padding-top", "7px");
  await expect(page.locator(".fence")).toHaveCSS("margin-top", "9px");
  await expect(page.locator("link[rel=author]")).toHaveAttribute("href", "/blog/about/");
  await expect(
    page.getByRole("link", { name: "GitHub", exact: true }).locator("svg"),
  ).toBeVisible();
  const edit = page.getByRole("link", { name: "Edit this page" });
  await expect(edit).toHaveAttribute(
    "href",
    encodeURI("https://example.org/you/notes/edit/main/content/notes/첫 글/en.mdx"),
  );
  expect(await sidewaysScroll(page)).toBe(0);
  for (const theme of ["light", "dark"]) {
    const shown = page.locator(".site-title img:visible");
    await expect(shown).toHaveAttribute("data-logo", theme);
    await shown.evaluate((image) => image.decode());
    expect(await axeFaults(page)).toEqual([]);
    if (theme === "light") await page.locator(".theme-toggle").click();
  }
  await expect(edit).toHaveCSS("color", "rgb(255, 255, 0)");
});

test("an allowed host embeds and counts, and another is blocked with a warning", async ({
  page,
  made,
  guard,
}) => {
  await page.goto(NOTE);
  await expect(page.frameLocator("[title=Video]").getByText("Embedded")).toBeVisible();
  await expect.poll(() => made.allowed.requests).toContain("/hit");

  const { host } = new URL(made.other.url);
  expect(made.scratch.output.match(/\S+: the content security policy.*/g)).toEqual([
    expect.stringMatching(`^content/about/en.md:3: .*allowedHosts: \\["${host}"\\]`),
  ]);
  guard.allow(RegExp(host));
  await page.goto("about/");
  expect(made.other.requests).toEqual([]);
});

test("comments load when asked, follow the theme, and survive signing in and out", async ({
  page,
  made,
}) => {
  await page.goto(`ko/${NOTE}`);
  const show = page.getByRole("button", { name: "댓글 보기" });
  await show.scrollIntoViewIfNeeded();
  await page.waitForLoadState("networkidle");
  expect(made.giscus.requests).toEqual([]);

  await show.click();
  const state = widgetOf(page).locator("output");
  await expect(state).toHaveText(`/ko/widget ${NOTE} light anonymous`);
  await expect(page.locator(".comments iframe")).toHaveCSS("height", "240px");
  await expect(show).toBeHidden();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(state).toContainText("dark");
  await page.locator(".theme-toggle").click();
  await expect(state).toContainText("light");

  await widgetOf(page).getByText("Sign in").click();
  await expect(state).toContainText("granted");
  expect(page.url()).not.toContain("granted");
  await page.goto(NOTE);
  await page.getByRole("button", { name: "Show comments" }).click();
  await expect(state).toHaveText(`/en/widget ${NOTE} light granted`);
  await widgetOf(page).getByText("Sign out").click();
  await expect(state).toContainText("anonymous");
  expect(await page.evaluate(() => localStorage.getItem("giscus-session"))).toBeNull();
});

test("comments that do not load say so, and stay out of print, slides and search", async ({
  page,
  made,
}) => {
  await page.clock.install();
  await page.route(`${made.giscus.url}/**`, (route) => route.fulfill({ body: "" }), { times: 1 });
  await page.goto(NOTE);
  const comments = page.getByRole("region", { name: "Comments" });
  await Promise.all([page.waitForResponse(/widget/), comments.getByRole("button").click()]);
  await page.clock.fastForward(15_000);
  await expect(comments).toContainText("did not load");
  await comments.getByRole("button").click();
  await expect(comments.getByRole("button")).toBeHidden();

  await page.emulateMedia({ media: "print" });
  await expect(comments).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await expect(comments).toBeVisible();
  await page.locator(".present").click();
  await expect(comments).toBeHidden();
  const index = readdirSync(join(made.scratch.dist, "search"), {
    recursive: true,
    withFileTypes: true,
  })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8"))
    .join();
  expect(index).toContain("Text.");
  expect(index).not.toMatch(/comments|Edit this/i);
});

test("the site ships the one runtime that its fence needs, and runs it", async ({ page, made }) => {
  expect(readdirSync(join(made.scratch.dist, "sandbox"))).toEqual(["frame.html", "javascript.js"]);
  await page.goto(NOTE);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await expect(page.locator(".prose")).toContainText("42");
});
