// Puri as an author gets it: installed outside the checkout, and started by the machine's own Node.
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { apply, pathsUnder } from "../src/site/files.ts";
import {
  attempt,
  commitAll,
  contents,
  packInto,
  run,
  serving,
  withNpm,
  withOwnNpxFolder,
} from "./support/author.ts";
import { keepNotes } from "./support/scratch-site.ts";

const project = join(import.meta.dirname, "..");
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "puri-package-")));
const site = join(scratch, "내 노트");
const repository = join(scratch, "repository");
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const read = (path) => readFileSync(join(site, path), "utf8");
const puri = (...args) => ["npm", "run", "-s", "puri", "--", ...args];

/** The checkout's own run checks every solver folder. Here all are built, and this one is checked. */
const CHECKED = "operator-insertion";

test("the tarball makes the same site as the checkout", async () => {
  const tarball = await packInto(scratch);
  const cache = await withOwnNpxFolder(scratch);
  await run(scratch, ["npx", "--package", tarball, "puri", "init", "made/내 노트"], cache);
  await run(scratch, ["node", join(project, "bin/puri.js"), "init", "twin/내 노트"]);
  expect(contents(join(scratch, "made"))).toEqual(contents(join(scratch, "twin")));
});

test("a fresh clone of it, with Windows line ends, installs the locked packages and passes", async () => {
  await commitAll(join(scratch, "made/내 노트"));
  await run(scratch, ["git", "clone", "-c", "core.autocrlf=true", "made/내 노트", site]);
  await keepNotes(site, [CHECKED]);
  expect(read(`solvers/${CHECKED}/solve.ts`)).toContain("\r\n");
  const own = `import { parseOrThrow } from "puri-notes";
import { expect, test } from "vitest";
import problem from "../solvers/${CHECKED}/problem.ts";
test("mine", () => expect(parseOrThrow(problem.format, problem.samples[0].input)).toBeTruthy());`;
  apply(site, new Map([["tests/mine.test.ts", own]]));

  const lock = read("package-lock.json");
  const report = await run(site, ["npm", "test"]);
  expect(report).toMatch(new RegExp(`^ok +solvers/${CHECKED}/Main.java agrees`, "m"));
  expect(report).toMatch(/Tests +1 passed/);
  expect(existsSync(join(site, `dist/ko/notes/${CHECKED}/index.html`))).toBe(true);
  expect(read("package-lock.json")).toBe(lock);
});

test("its other commands work, and its types resolve", async () => {
  await run(site, ["git", "restore", "content", "solvers"]);
  writeFileSync(join(site, "in.txt"), "2\n2 2\n2 2\n");
  // Nothing on stderr: the packages are not installed a second time.
  const solved = { code: 0, out: "8\n", err: "" };
  expect(await attempt(site, puri("solve", "12100", "in.txt"))).toEqual(solved);
  const fromBelow = ["npx", "puri", "solve", "12100", "../in.txt"];
  expect(await attempt(join(site, "content"), fromBelow)).toEqual(solved);
  const java = puri("judge", "12100", "solvers/2048-easy/Main.java", "--runtime", "builtin");
  expect(await run(site, java)).toContain("Accepted");
  expect(existsSync(join(site, "node_modules/puri-notes/src/java/programs"))).toBe(false);
  await run(site, ["npx", "tsc", "--noEmit"]);

  await serving(site, "start", async (address) => {
    expect(await (await fetch(address)).text()).toContain("내 노트");
  });
  // As the Pages workflow builds it.
  await run(site, ["npm", "run", "build", "--", "--site", "https://example.org", "--base", "/my"]);
  expect(read("dist/index.html")).toContain('class="featured-from"');
  await serving(site, "preview", async (address) => {
    const page = await (await fetch(new URL("/my/notes/laboratory/", address))).text();
    expect(page).toContain('href="https://example.org/my/notes/laboratory/"');
  });
});

test("a checkout has no Windows line ends, whatever git is set to", async () => {
  const listed = /^(node_modules|dist|\.git|\.cache|\.astro|test-results)$/;
  for (const name of readdirSync(project).filter((each) => !listed.test(each))) {
    cpSync(join(project, name), join(repository, name), { recursive: true });
  }
  await commitAll(repository);
  await run(scratch, ["git", "clone", "-c", "core.autocrlf=true", repository, "checkout"]);
  const endings = await run(join(scratch, "checkout"), ["git", "ls-files", "--eol"]);
  expect(endings).toMatch(/w\/lf .*\.ci\/run/);
  expect(endings).not.toMatch(/w\/(crlf|mixed)/);
});

test("under npm 12, a newer engine from a git URL upgrades the site", async () => {
  const npm12 = await withNpm("12.2.3", scratch);
  const own = JSON.parse(readFileSync(join(project, "package.json"), "utf8"));
  writeFileSync(join(repository, "package.json"), JSON.stringify({ ...own, version: "99.0.0" }));
  const theirs = [
    "content/notes/laboratory/en.mdx",
    "solvers/laboratory/solve.ts",
    "site.config.ts",
  ];
  for (const path of [...theirs, "vitest.config.ts"]) appendFileSync(join(repository, path), "\n");
  // An archive or an editor can bring Windows line ends in spite of .gitattributes.
  rmSync(join(repository, ".gitattributes"));
  for (const path of ["bin", "src", "templates"].flatMap((each) => pathsUnder(repository, each))) {
    const file = join(repository, path);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll("\n", "\r\n"));
  }
  await commitAll(repository);

  const places = ["content", "solvers", "public", "site.config.ts", "README.md"];
  const before = contents(site, places);
  appendFileSync(join(site, "vitest.config.ts"), "// Mine.\n");
  const npx = ["npx", "--allow-git=all", "--package", `git+${pathToFileURL(repository)}`, "puri"];
  const variables = { ...npm12, ...(await withOwnNpxFolder(scratch)) };
  const report = await run(join(site, "content"), [...npx, "upgrade"], variables);
  expect(report).toMatch(/add --force:\n +vitest.config.ts/);
  expect(read("vitest.config.ts")).toContain("// Mine.");
  expect(contents(site, places)).toEqual(before);
  const tarballs = readdirSync(join(site, ".puri")).filter((name) => name.endsWith(".tgz"));
  expect(tarballs).toEqual(["puri-notes-99.0.0.tgz"]);
  expect(await run(site, puri("--version"), npm12)).toBe("99.0.0\n");
});

test("a tarball that changes under one version is installed again", async () => {
  writeFileSync(join(repository, "docs/later.md"), "Later.\n");
  await run(repository, ["npm", "pack", "--pack-destination", join(site, ".puri")]);
  await run(site, puri("--version"));
  expect(read("node_modules/puri-notes/docs/later.md")).toBe("Later.\n");
  expect(read("package-lock.json")).not.toMatch(/"resolved": "http/);
});

test("with the shipped notes deleted, npm test passes with no compiler", async () => {
  const bare = {
    PATH: join(scratch, "no-programs"),
    JAVA_HOME: "",
    XDG_CACHE_HOME: join(scratch, "cache"),
  };
  const npmTest = [
    process.execPath,
    ...JSON.parse(read("package.json")).scripts.test.split(" ").slice(1),
  ];
  await keepNotes(site, [CHECKED]);
  rmSync(join(site, "tests"), { recursive: true });

  // The author's own note with a solver is left, and the featured one is not.
  const own = { "content/notes/mine/en.md": `---\ntitle: Mine\nsolver: ${CHECKED}\n---\n` };
  rmSync(join(site, "content/notes"), { recursive: true });
  apply(site, new Map(Object.entries(own)));
  expect(await run(site, npmTest)).toMatch(new RegExp(`^ok +solvers/${CHECKED}/Main.java`, "m"));

  // A name that was never a sample's is still a mistake.
  const config = read("site.config.ts");
  writeFileSync(join(site, "site.config.ts"), config.replace(/note: "[^"]+"/, 'note: "labratory"'));
  const { code, out, err } = await attempt(site, npmTest, bare);
  expect([code, out + err]).toEqual([1, expect.stringContaining("labratory")]);
  writeFileSync(join(site, "site.config.ts"), config);

  rmSync(join(site, "content/notes"), { recursive: true });
  mkdirSync(join(site, "content/notes"));
  expect(await run(site, npmTest, bare)).toMatch(
    new RegExp(`^skipped solvers/${CHECKED}/Main.java`, "m"),
  );
  expect(read("dist/index.html")).not.toContain('class="featured-from"');
  expect(existsSync(join(site, "dist/notes/mine"))).toBe(false);

  rmSync(join(site, "solvers"), { recursive: true });
  const example = /````md\r?\n(.*?)````/s.exec(read("README.md"))[1];
  apply(site, new Map([["content/notes/first-note/en.md", example]]));
  expect(await run(site, npmTest, bare)).toMatch(/1 passed, 0 failed\n$/);
  expect(read("dist/notes/first-note/index.html")).toContain("print their sum");
});
