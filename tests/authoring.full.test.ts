import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { configText, noteText } from "./support/many-notes.ts";
import { type ScratchSite, scratchSite } from "./support/scratch-site.ts";

const config = readFileSync(join(import.meta.dirname, "../site.config.ts"), "utf8");
let site: ScratchSite;
const built = (path) => readFileSync(join(site.dist, path, "index.html"), "utf8");

// The tests change one copy of the site, in order.
beforeAll(async () => {
  site = await scratchSite({
    notes: ["laboratory"],
    files: {
      "site.config.ts": config.replace(/languages: \[.*\]/, 'languages: ["ko"]'),
      "content/notes/english/en.md": noteText({ title: "English only" }),
      "content/notes/broken/ko.mdx": noteText(
        { title: "깨진 초안", draft: true },
        "![](./gone.png)",
      ),
      "content/notes/hiddenslug/ko.md": noteText({ title: "쓰는 중", draft: true }),
    },
  });
}, 300_000);
afterAll(() => site.remove());

test("one line of config gives a Korean site at the root", () => {
  expect(site.ok, site.output).toBe(true);
  for (const path of ["", "notes", "tags", "about", "notes/laboratory", "notes/english"]) {
    expect(built(path)).toContain('<html lang="ko"');
    expect(built(path)).not.toMatch(/<a[^>]*data-language-switch/);
  }
  expect(built("notes/english")).toContain("한국어판이 없어");
  expect(built("notes")).not.toContain("쓰는 중");
  expect(["en", "ko"].filter((folder) => existsSync(join(site.dist, folder)))).toEqual([]);
});

test("a draft shows in development, labelled", async () => {
  rmSync(join(site.root, "content/notes/broken"), { recursive: true });
  const astro = join(import.meta.dirname, "../node_modules/astro/bin/astro.mjs");
  const server = spawn(
    process.execPath,
    [astro, "dev", "--ignore-lock", "--host", "127.0.0.1", "--port", "0"],
    {
      cwd: site.root,
      env: { PATH: process.env.PATH, NO_COLOR: "1", ASTRO_TELEMETRY_DISABLED: "1" },
    },
  );
  const ended = once(server, "exit");
  onTestFinished(async () => {
    server.kill();
    await ended;
  });
  let output = "";
  for (const stream of [server.stdout, server.stderr])
    stream.on("data", (text) => (output += text));
  const address = /http:\/\/127\.0\.0\.1:\d+/;
  await expect.poll(() => output, { timeout: 120_000 }).toMatch(address);
  for (const path of ["notes/", "notes/hiddenslug/"]) {
    const page = await (await fetch(`${address.exec(output)[0]}/${path}`)).text();
    expect(page).toContain("쓰는 중");
    expect(page).toContain("초안");
  }
});

test.each([
  [
    { featured: { note: "labratory", figure: "a" } },
    /site\.config\.ts: featured names "labratory".*Did you mean "laboratory"/,
  ],
  [
    { studyPath: [{ note: "labratory", adds: "a" }] },
    /site\.config\.ts: studyPath names "labratory".*Did you mean "laboratory"/,
  ],
  [
    { pinned: ["labratory"] },
    /site\.config\.ts: pinned names "labratory".*Did you mean "laboratory"/,
  ],
  [
    { languages: ["kr"] },
    /site\.config\.ts: languages cannot be \["kr"\]\. List one or more of en, ko/,
  ],
])("%j stops the build", async (change, message) => {
  await site.rebuild({ "site.config.ts": configText(change) });
  expect(site.ok).toBe(false);
  expect(site.output).toMatch(message);
});

test("samples are credited to Puri, and come after the author's own notes", async () => {
  const samples = readdirSync(join(import.meta.dirname, "../content/notes"));
  await site.rebuild({
    "site.config.ts": config,
    ".puri/engine.json": JSON.stringify({ samples }),
    "content/notes/english/en.md": noteText({ title: "English only", date: "2001-01-01" }),
  });
  expect(built("notes/laboratory")).toContain('"author":{"@type":"Organization","name":"Puri"}');
  expect(built("notes/laboratory")).toContain("Sample by Puri");
  expect(built("notes/english")).toContain('"author":{"@type":"Person"');
  for (const page of ["", "notes", "archive"]) {
    expect(/href="\/notes\/(?!by\/)([^/"]+)\//.exec(built(page))[1]).toBe("english");
  }
});

test("every mistake in front matter is told in one build", async () => {
  await site.rebuild({
    "site.config.ts": config,
    "content/notes/a/en.md": noteText({ title: "A", date: "yesterday", tgas: ["x"] }),
    "content/notes/b/ko.mdx": "---\ntitle: [BOJ] 1000\n---\n",
    "content/notes/c/ko.md": iconv.encode("---\ntitle: 메모장\n---\n", "cp949"),
  });
  expect(site.ok).toBe(false);
  expect(site.output).toContain(
    'content/notes/a/en.md: date cannot be "yesterday". Write a real day',
  );
  expect(site.output).toContain('"tgas" is not a known key. Did you mean "tags"?');
  expect(site.output).toMatch(/content\/notes\/b\/ko\.mdx:2: title is not valid YAML.*put quotes/);
  expect(site.output).toContain("content/notes/c/ko.md is not saved as UTF-8");
});

test("a site with no content and no solvers builds, and shows nothing that was deleted", async () => {
  await site.rebuild({ content: null, solvers: null });
  expect(site.ok, site.output).toBe(true);
  expect(built("")).toContain("No notes yet");
  expect(built("ko/notes")).toContain("아직 노트가 없습니다");
  expect(built("")).not.toContain("/about/");
  expect(existsSync(join(site.dist, "notes/laboratory"))).toBe(false);
});
