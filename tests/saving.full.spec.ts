import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect as hasty, test } from "@playwright/test";
import sharp from "sharp";
import { buildEnvironment, installEngine, puriIn } from "./support/scratch-site.ts";

// A development server compiles each page as it is asked for.
const expect = hasty.configure({ timeout: 45_000 });
const project = join(import.meta.dirname, "..");
const SLUG = "연속-기록";
const AS_PAGE = { headers: { accept: "text/html" } };
let root: string;
let server: ReturnType<typeof spawn>;
let origin: string;
let log = "";

const puri = (...args: string[]) => expect(puriIn(root, ...args)).toMatchObject({ status: 0 });

function save(path: string, from: string, to: string) {
  const text = readFileSync(join(root, path), "utf8");
  expect(text).toContain(from);
  writeFileSync(join(root, path), text.replace(from, to));
}

test.beforeAll(async () => {
  root = realpathSync(mkdtempSync(join(tmpdir(), "puri-saving-")));
  const init = [join(project, "src/cli/main.ts"), "init", root, "--empty", "--lang", "ko"];
  execFileSync(process.execPath, init);
  await installEngine(root);
  // The linked packages lie outside the site, where the server would not read them.
  const packages = JSON.stringify(realpathSync(join(project, "node_modules")));
  save(
    "astro.config.mjs",
    "integrations:",
    `vite: { server: { fs: { allow: [".", ${packages}] } } }, integrations:`,
  );
  const astro = join(project, "node_modules/astro/bin/astro.mjs");
  server = spawn(process.execPath, [astro, "dev", "--ignore-lock", "--port", "0"], {
    cwd: root,
    env: buildEnvironment(),
    stdio: ["ignore", "pipe", "pipe"],
  });
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (chunk) => (log += chunk));
  origin = await new Promise((done, fail) => {
    server.stdout.on("data", () => {
      const address = /http:\/\/localhost:\d+/.exec(log)?.[0];
      if (address && log.includes("watching for file changes")) done(address);
    });
    server.on("exit", () => fail(new Error(log)));
  });
});

test.afterAll(async () => {
  if (server?.kill()) await once(server, "exit");
  rmSync(root, { recursive: true, force: true });
});

test.afterEach(() => {
  if (test.info().errors.length > 0) console.error(log);
});

test("an open page follows each save, in an empty site in Korean", async ({ page, request }) => {
  const address = `${origin}/notes/${SLUG}/`;
  const shows = async (text: string, url = address) => {
    await expect.soft(page.locator("main"), "the open page").toContainText(text);
    const html = await (await request.get(url)).text();
    expect.soft(html.replace(/<[^>]*>/g, "").includes(text), `the server sends ${text}`).toBe(true);
  };
  // The server's order to reload may cut a navigation short, or leave it waiting.
  const open = (url: string, options = {}) =>
    expect(() => page.goto(url, { timeout: 15_000, ...options })).toPass({ timeout: 90_000 });
  const leave = () => open("about:blank", { timeout: 2000 });
  await open(origin);
  await expect(page.locator("main")).toContainText("아직 노트가 없습니다");
  expect(log).not.toContain("[WARN]");

  await test.step("a new folder", async () => {
    puri("new", SLUG.normalize("NFD"), "--title", "첫 노트");
    await shows("첫 노트", origin);
    await open(address);
    await page.locator("[data-figure]").scrollIntoViewIfNeeded();
    await expect(page.locator("[data-figure][data-live]")).toContainText("5번 날은 1이므로");
  });

  await test.step("the note", async () => {
    save(`content/notes/${SLUG}/ko.mdx`, "첫날부터", "맨 처음부터");
    await shows("맨 처음부터");
    save(`content/notes/${SLUG}/ko.mdx`, "첫 노트", "고친 제목");
    await shows("고친 제목");
  });

  await test.step("the solver", async () => {
    save(`solvers/${SLUG}/solve.ts`, "let best = 0", "let best = 70");
    await shows("let best = 70");
    await shows("최고 기록은 70일입니다");
    save(`solvers/${SLUG}/figures.ts`, "한 번만 훑기", "고친 그림");
    await shows("고친 그림");
    save(`solvers/${SLUG}/problem.ts`, 'ko: "예제"', 'ko: "고친 예제"');
    await shows("고친 예제");
    save(
      `solvers/${SLUG}/mistakes.diff`,
      "+  best = Math.max(best, streak)",
      "+  best = Math.max(streak, best)",
    );
    await shows("Math.max(streak, best)");
  });

  await test.step("a program", async () => {
    const java = "// region: scan\nint one;\n// step: extend\n// step: reset\n// endregion\n";
    writeFileSync(join(root, `solvers/${SLUG}/Main.java`), java);
    await page.locator("[data-figure][data-live]").getByRole("tab", { name: "Java" }).click();
    await expect.soft(page.locator("[data-figure]")).toContainText("int one;");
    save(`solvers/${SLUG}/Main.java`, "int one;", "int two;");
    await expect.soft(page.locator("[data-figure]")).toContainText("int two;");
    expect
      .soft(await (await request.get(`${origin}/code/${SLUG}/Main.java`)).text())
      .toContain("int two;");
  });

  await test.step("a save that breaks the solver, and its fix", async () => {
    save(`solvers/${SLUG}/solve.ts`, "let best = 70", "let best = = 70");
    await expect(page.locator("vite-error-overlay").first()).toContainText("solve.ts");
    save(`solvers/${SLUG}/solve.ts`, "let best = = 70", "let best = 80");
    await shows("최고 기록은 80일입니다");
  });

  await test.step("a second folder, and a plain note", async () => {
    // An open page reloads when a note is added, which would abort the next navigation.
    await leave();
    puri("new", "second");
    await expect
      .poll(async () => (await request.get(`${origin}/notes/second/`, AS_PAGE)).status())
      .toBe(200);
    await open(`${origin}/notes/second/`);
    await page.locator("[data-figure]").scrollIntoViewIfNeeded();
    await expect.soft(page.locator("[data-figure][data-live]")).toContainText("5번 날은 1이므로");
    await leave();
    puri("new", "plain", "--plain");
    await expect
      .poll(async () => (await request.get(`${origin}/notes/plain/`, AS_PAGE)).status())
      .toBe(200);
    await open(`${origin}/notes/plain/`);
    save("content/notes/plain/ko.md", "틀렸던 점", "배운 점");
    await shows("배운 점", `${origin}/notes/plain/`);
  });

  await test.step("the config", async () => {
    // The last save must have had its reload, or the restart would cut that off.
    const savedAt = (path: string) => statSync(join(root, path)).mtimeMs;
    await expect
      .poll(() => savedAt(".astro/data-store.json"))
      .toBeGreaterThan(savedAt("content/notes/plain/ko.md"));
    await open(page.url(), { waitUntil: "networkidle" });
    log = "";
    save("site.config.ts", 'title: "', 'title: "새 이름 ');
    await expect(page).toHaveTitle(/새 이름/);
    await expect.poll(() => log).toContain("Synced content");
    expect(log).not.toContain("[ERROR]");
  });

  await test.step("mistakes in front matter, and images that come and go", async () => {
    const [folder, moved] = ["covered", "moved"].map((name) => join(root, "content/notes", name));
    const overlay = page.locator("vite-error-overlay").first();
    const record = () => readFileSync(join(root, ".astro/data-store.json"), "utf8");
    const paint = async (name: string, background: string) => {
      const image = sharp({ create: { width: 80, height: 80, channels: 3, background } });
      writeFileSync(join(folder, name), await image.png().toBuffer());
    };
    await leave();
    mkdirSync(folder);
    const note = "---\ntitle: [백준] 배낭\ncover: ../<b>c.png\n---\n\n![표](./t.png)\n";
    writeFileSync(join(folder, "ko.md"), note);
    await expect.poll(() => log).toContain("covered/ko.md:2: title 항목이 YAML");
    await open(`${origin}/notes/covered/`);
    await expect(page.locator("main")).toContainText("따옴표로 감싸세요");
    save("content/notes/covered/ko.md", "[백준] 배낭", '"[백준] 배낭"');
    await expect(page.locator("main")).toContainText("../<b>c.png 파일이 노트 옆에 없습니다");
    save("content/notes/covered/ko.md", "<b>", "");
    await expect(page.locator("main")).toContainText("./c.png 파일이");
    await paint("../c.png", "red");
    await expect(overlay).toContainText("covered/ko.md:6: ./t.png 이미지가 없습니다");
    await paint("t.png", "red");
    await shows("[백준] 배낭", page.url());

    const cover = page.locator('main img[src*="c.png"]').first();
    const red = await cover.getAttribute("src");
    await paint("../c.png", "blue");
    await expect(cover).not.toHaveAttribute("src", red);

    renameSync(folder, moved);
    await expect(page.locator("main")).toContainText("노트가 옮겨졌거나");
    await expect
      .poll(async () => (await request.get(`${origin}/notes/moved/`, AS_PAGE)).status())
      .toBe(200);
    await leave();
    renameSync(join(moved, "ko.md"), join(moved, "ko.mdx"));
    await expect.poll(record).toContain("moved/ko.mdx");
    log = "";
    rmSync(join(moved, "../c.png"));
    await expect.poll(() => log).toContain("c.png 파일이 노트 옆에 없습니다");
    await expect
      .poll(async () => (await request.get(origin, AS_PAGE)).text())
      .toContain('src="../c.png"');
  });

  await test.step("a mistake in a note fails that note alone", async () => {
    await leave();
    const status = async (path: string) => (await request.get(origin + path, AS_PAGE)).status();
    writeFileSync(join(root, "content/notes/plain/ko.md"), "---\ntitle: a\n---\n$\\nope$\n");
    writeFileSync(join(root, "content/notes/second/ko.mdx"), "---\ntitle: b\n---\na {\n");
    for (const slug of ["plain", "second"]) {
      await expect.poll(() => status(`/notes/${slug}/`)).toBe(500);
    }
    for (const path of ["/", "/notes/", "/rss.xml", `/notes/${SLUG}/`]) {
      expect.soft(await status(path), path).toBe(200);
    }
  });
});
