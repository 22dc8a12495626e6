import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { renderNote } from "../markdown/page.fixture.ts";
import { Store } from "./store.ts";

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "puri-cache-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "cache/results");
  /** One run of a program that asks for one key. */
  async function run(compute, stamp = "a") {
    const store = new Store(file, stamp);
    const value = await store.get("key", () => compute(store));
    store.save();
    return value;
  }
  return { folder, file, run };
}

test("a later run gets the result, unless the stamp has changed", async () => {
  const { run } = scratch();
  await run(() => new Set([new Date(0)]));
  expect(await run(() => "again")).toEqual(new Set([new Date(0)]));
  expect(await run(() => "again", "b")).toBe("again");
});

test("a caller that changes its result does not change the next one's", async () => {
  const store = new Store(scratch().file, "a");
  for (let time = 0; time < 2; time++) (await store.get("key", () => [1])).push(2);
  expect(await store.get("key", () => [])).toEqual([1]);
});

test("a result goes when a file was saved while it was computed", async () => {
  const { folder, run } = scratch();
  const file = join(folder, "solve.ts");
  await run(async (store) => {
    store.dependOn(file);
    writeFileSync(file, "saved");
    store.dependOn(file);
    await store.get("inner", () => store.dependOn(file));
    return "old";
  });
  expect(await run(() => "new")).toBe("new");
});

test("a result goes when a file that it, or a result within it, read comes, changes or goes", async () => {
  const { folder, run } = scratch();
  const image = join(folder, "a.png");
  let count = 0;
  const compute = async (store) => {
    await store.get("inner", () => store.dependOn(image));
    return ++count;
  };
  const counts = [await run(compute)];
  for (const change of [
    () => writeFileSync(join(folder, "other.png"), ""),
    () => writeFileSync(image, "1"),
    () => writeFileSync(image, "22"),
    () => rmSync(image),
  ]) {
    change();
    counts.push(await run(compute));
  }
  expect(counts).toEqual([1, 1, 2, 3, 4]);
});

test("a few added results are kept without writing the others again, and many join them", async () => {
  const { file } = scratch();
  const ask = async (sizes) => {
    const store = new Store(file, "a");
    const computed = [];
    for (const size of sizes)
      await store.get(`${size}`, () => "x".repeat(size * computed.push(size)));
    store.save();
    return computed;
  };
  await ask([1000]);
  const whole = readFileSync(file);
  expect([await ask([1]), await ask([2]), await ask([1, 2, 1000])]).toEqual([[1], [2], []]);
  expect(readFileSync(file)).toEqual(whole);
  await ask([500]);
  expect(readdirSync(dirname(file))).toEqual(["results"]);
  expect(await ask([1, 2, 500, 1000])).toEqual([]);
});

test("a failure is not kept", async () => {
  const { run } = scratch();
  await expect(run(() => Promise.reject(new Error("no")))).rejects.toThrow("no");
  expect(await run(() => "yes")).toBe("yes");
});

test.each([
  ["cut short", (bytes) => bytes.subarray(0, 20)],
  ["altered", (bytes) => Buffer.from(bytes.toString("latin1").replace("first", "fir5t"), "latin1")],
])("a file that is %s counts as empty", async (_, damage) => {
  const { file, run } = scratch();
  await run(() => "first");
  writeFileSync(file, damage(readFileSync(file)));
  expect(await run(() => "second")).toBe("second");
});

test("a Markdown plugin that looks at a file says so to the cache", () => {
  const site = join(import.meta.dirname, "..");
  const files = new Set([join(site, "markdown/processor.ts")]);
  const silent = [];
  for (const file of files) {
    const code = readFileSync(file, "utf8");
    for (const [, path] of code.matchAll(/(?:^import (?!type)[^;]*?|import\()"(\.[^"]+\.ts)"/gm)) {
      // The rest of the engine reads only its own files, which the stamp covers.
      if (join(dirname(file), path).startsWith(site)) files.add(join(dirname(file), path));
    }
    if (code.includes('"node:fs') && !code.includes("dependOn(")) silent.push(relative(site, file));
  }
  expect(files).toContain(join(site, "markdown/missing-images.ts"));
  // This one reads the note itself, for the line number in an error.
  expect(silent).toEqual([join("markdown", "note-file.ts")]);
});

test.each([
  "```mermaid\ngraph TD\nA[f(1)]\n```",
  "```js {9}\na\n```",
  "```c run\na\n```",
  ":::tip",
])(
  "each run warns of %j once, with its line",
  async (body) => {
    const { file } = scratch();
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    onTestFinished(() => {
      warn.mockRestore();
      vi.unstubAllGlobals();
    });
    for (const runs of [1, 2]) {
      const store = new Store(file, "a");
      vi.stubGlobal("puriCache", store);
      const page = () => store.get("page", () => store.get("note", () => renderNote(body)));
      await page();
      await page();
      store.save();
      expect(warn).toHaveBeenCalledTimes(runs);
      expect(warn).toHaveBeenLastCalledWith(expect.stringMatching(/en\.md:[13]: /));
    }
  },
  30_000,
);
