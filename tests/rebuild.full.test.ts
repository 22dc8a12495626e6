import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { filesIn } from "../src/site/build/files.ts";
import { type Files, type ScratchSite, scratchSite } from "./support/scratch-site.ts";

const TIMEOUT = 600_000;
const CACHES = { ".cache": null, ".astro": null, "node_modules/.astro": null };

const note = (title, text, tags = "dfs") =>
  `---\ntitle: ${title}\ndate: 2024-01-01\ntags: [${tags}]\nseries: Walks\n---\n\n${text}\n\n\`\`\`py\nprint(input())\n\`\`\`\n`;
const square = (side) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"><path d="M0 0h9v9z"/></svg>`;
const config = (more = "") => `import { defineSite } from "puri-notes/config";
export default defineSite({
  title: "Notes", description: "Notes", author: "", url: "https://example.org/", languages: ["en"], ${more}
});`;

let site: ScratchSite;
const read = (path) => readFileSync(join(site.root, path), "utf8");
const page = (slug) => read(`dist/notes/${slug}/index.html`);
const edited = (path, from, to) => ({ [path]: read(path).replace(from, to) });

function built() {
  expect(site.ok, site.output).toBe(true);
  const sums = filesIn(site.dist).map((file) => [
    file,
    hash("sha1", readFileSync(join(site.dist, file))),
  ]);
  return Object.fromEntries(sums);
}

/** Rebuilds with the caches, runs `check`, and compares every file with a build that has none. */
async function expectAsClean(edits: Files, check: () => void) {
  await site.rebuild(edits);
  const warm = built();
  check();
  await site.rebuild(CACHES);
  expect(site.output).toContain(" 0 reused");
  expect(warm).toEqual(built());
}

beforeAll(async () => {
  site = await scratchSite({
    notes: ["cutting-trees"],
    files: {
      "site.config.ts": config(),
      "content/notes/text/en.md": note("Text", "Before."),
      "content/notes/mdx/en.mdx": note("MDX", "Before."),
      "content/notes/title/en.md": note("Old title", "Words."),
      "content/notes/tags/en.md": note("Tags", "Words."),
      "content/notes/deleted/en.md": note("Deleted", "Words."),
      "content/notes/untouched/en.md": note("Untouched", "One line\nand another."),
      "content/notes/image/en.md": note("Image", "![A](./a.svg)\n\n![[late.svg]]"),
      "content/notes/image/a.svg": square(31),
      "content/notes/embed/en.mdx": note("Embed", "![[../image/late.svg]]"),
    },
  });
  expect(site.ok, site.output).toBe(true);
}, TIMEOUT);

afterAll(() => site?.remove());

test(
  "a build from the caches alone equals the first",
  async () => {
    const first = built();
    await site.rebuild();
    expect(built()).toEqual(first);
  },
  TIMEOUT,
);

// Each edit is to a different note, and none empties the cache, so one build tries them all.
test(
  "after edits to notes, images and a solver, a build equals a clean one",
  () =>
    expectAsClean(
      {
        "content/notes/text/en.md": note("Text", "Afterwards."),
        "content/notes/mdx/en.mdx": note("MDX", "Afterwards."),
        "content/notes/title/en.md": note("New title", "Words."),
        "content/notes/tags/en.md": note("Tags", "Words.", "bfs"),
        "content/notes/deleted": null,
        "content/notes/image/a.svg": square(32),
        "content/notes/image/late.svg": square(33),
        ...edited("solvers/cutting-trees/Main.java", /^/, "// Afterwards\n"),
        ...edited("solvers/cutting-trees/solve.ts", /$/, "\nexport const afterwards = 1;\n"),
      },
      () => {
        expect(site.output).toContain("6 drawn, 3 reused");
        expect(page("untouched")).toContain("New title");
        expect(page("cutting-trees")).toContain("// Afterwards");
        for (const slug of ["image", "embed"]) expect(page(slug)).toContain("/_astro/late.");
      },
    ),
  TIMEOUT,
);

test(
  "after an edit to the config, a build equals a clean one",
  () =>
    expectAsClean({ "site.config.ts": config('lineBreaks: true, accent: "#b00020"') }, () =>
      expect(page("untouched")).toContain("One line<br>"),
    ),
  TIMEOUT,
);

test(
  "after an edit to the engine, a build equals a clean one",
  () =>
    expectAsClean(edited("src/site/code/tokenize.js", '"tf"', '"renamed"'), () =>
      expect(page("untouched")).toContain('class="renamed"'),
    ),
  TIMEOUT,
);
