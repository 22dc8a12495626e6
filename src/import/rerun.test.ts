import { renameSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { importFixture } from "./source.fixture.ts";

const QUEUE = "# Queue\n\nThe first one in is the first one out, as at a counter.\n";
const files = { "a.md": QUEUE, "b.md": "# Stack\n\nPlates pile up.\n" };
const NOTES = "site/content/notes";

test("a dry run shows the plan and writes nothing", async () => {
  const site = importFixture(files);
  const before = site.snapshot("site");
  expect(await site.run("old", { isDryRun: true })).toContain("a.md → content/notes/queue/en.md");
  expect(site.snapshot("site")).toEqual(before);
});

test("an edited, renamed note outlives a source that moved and changed", async () => {
  const site = importFixture(files);
  await site.run();
  renameSync(site.at(`${NOTES}/queue`), site.at(`${NOTES}/my queue`));
  site.write(`${NOTES}/my queue/en.md`, "---\ntitle: Mine\n---\n");
  const before = site.snapshot("site");
  expect(await site.run()).toContain("2 notes already imported");
  renameSync(site.at("old"), site.at("moved"));
  expect(await site.run("moved/a.md")).toContain("1 note already imported");
  site.write("moved/a.md", `${QUEUE}More.`);
  expect(await site.run("moved/a.md")).toContain("1 note changed at the source");
  site.write("moved/a.md", "# Other\n\nAll new words.");
  expect(await site.run("moved")).toContain("1 note changed at the source");
  expect(site.snapshot("site")).toEqual(before);

  site.write("moved/c.md", "See [it](a.md).");
  await site.run("moved");
  expect(site.text("c/en.md")).toContain("(../my%20queue/en.md)");
});

test("a note that was not edited follows its source, and a deleted one comes again", async () => {
  const site = importFixture(files);
  await site.run();
  site.write("old/a.md", `${QUEUE}\nMore.`);
  rmSync(site.at(`${NOTES}/stack`), { recursive: true });
  expect(await site.run()).toMatch(/Imported 1 note .*\n {2}1 note updated/);
  expect(site.text("queue/en.md")).toContain("More.");
  expect(await site.run()).toContain("2 notes already imported");
});

test("notes of one title all survive, in one run or two, and take no solver by name", async () => {
  const note = (words) => `# Laboratory\n\n${words}`;
  const site = importFixture({
    "a.md": note("One way"),
    "b.md": note("Another"),
    "copy/a.md": note("One way"),
  });
  site.write("other/a.md", note("A third"));
  expect(await site.run()).toContain("1 file the same as another");
  await site.run("other");
  expect(site.list()).toEqual(["laboratory-2", "laboratory-3", "laboratory-4"]);
});

test("a run that is stopped leaves no note, and the next one finishes", async () => {
  const site = importFixture(files);
  const onProgress = (stage, done) => {
    if (stage !== "converting" || done === 0) return;
    expect(site.list()).toEqual([]);
    throw new Error("stopped");
  };
  await expect(site.run("old", { onProgress })).rejects.toThrow("stopped");
  site.write("site/.cache/import-999999999/queue/en.md", "half");
  await site.run();
  expect([site.list(), site.snapshot("site/.cache")]).toEqual([["queue", "stack"], []]);
});

test("a note that fails late leaves no link to it", async () => {
  const site = importFixture({ "a.md": "See [it](b.md).", "b.md": "Soon gone." });
  const onProgress = (stage, done) =>
    stage === "converting" && done === 1 && rmSync(site.at("old/b.md"));
  expect(await site.run("old", { onProgress })).toContain("b.md: there is no such file");
  expect(site.text("a/en.md")).not.toContain("../b/");
});

test("the first format of the record opens, and a later one is refused", async () => {
  const site = importFixture({ "b.md": files["b.md"] });
  const record = {
    format: 1,
    path: "x.md",
    title: "x",
    folderHash: "0",
    placeHash: "0",
    sourceHash: "fe33fca89046b478",
    sketch: "",
  };
  site.write(`${NOTES}/kept/en.md`, "---\ntitle: Kept\n---\n");
  site.write(`${NOTES}/kept/.import.json`, JSON.stringify(record));
  expect(await site.run()).toContain("1 note already imported");
  site.write(`${NOTES}/kept/.import.json`, JSON.stringify({ format: 2 }));
  await expect(site.run()).rejects.toThrow("newer Puri");
});
