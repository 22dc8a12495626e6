import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { missedSaves } from "./missed-saves.ts";
import { staleModules } from "./stale-modules.ts";

async function serve(files, plugins, options) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "puri-saves-")));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  const server = await createServer({
    root,
    plugins,
    configFile: false,
    server: { middlewareMode: true, ws: false, ...options },
  });
  onTestFinished(async () => {
    await server.close();
    rmSync(root, { recursive: true });
  });
  return { root, server };
}

test("a file that is emptied and then filled is reported when it is full", async () => {
  const { root, server } = await serve({ "note.md": "old" }, [missedSaves()]);
  const path = join(root, "note.md");
  await expect
    .poll(() => server.watcher.getWatched()[root], { timeout: 30_000 })
    .toContain("note.md");
  const read = [];
  server.watcher.on("change", () => {
    read.push(readFileSync(path, "utf8"));
    if (read.length === 1) writeFileSync(path, "new");
  });
  writeFileSync(path, "");
  await expect.poll(() => read, { timeout: 30_000 }).toEqual(["", "new"]);
});

test.each([
  ["a save", false],
  ["a hot update", true],
])("after %s the server runs the new module, whoever asks for it first", async (_, isHmr) => {
  const files = {
    "page.js": 'export { default } from "./title.js";',
    "title.js": 'export default "old";',
  };
  const { root, server } = await serve(files, [staleModules()], { watch: null });
  const { ssr } = server.environments;
  expect((await ssr.runner.import("/page.js")).default).toBe("old");

  writeFileSync(join(root, "title.js"), 'export default "new";');
  const title = await ssr.moduleGraph.getModuleByUrl("/title.js");
  ssr.moduleGraph.invalidateModule(title, new Set(), undefined, isHmr);
  // As Astro's search for styles does.
  await ssr.fetchModule("/page.js");
  await ssr.fetchModule("/title.js");

  const page = await ssr.runner.import("/page.js");
  expect(page.default).toBe("new");
  expect(await ssr.runner.import("/page.js"), "an unchanged module runs once").toBe(page);
});
