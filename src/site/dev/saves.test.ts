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

const modules = {
  "page.js": 'export { default } from "./title.js";',
  "title.js": 'export default "old";',
};

async function saveTitle(root, { moduleGraph }, isHmr) {
  writeFileSync(join(root, "title.js"), 'export default "new";');
  const title = await moduleGraph.getModuleByUrl("/title.js");
  moduleGraph.invalidateModule(title, new Set(), undefined, isHmr);
}

async function searchForStyles(environment) {
  await environment.fetchModule("/page.js");
  await environment.fetchModule("/title.js");
}

test.each([
  ["a save", false, () => "/page.js"],
  ["a hot update", true, () => "/page.js"],
  ["a save, by another address,", false, (root) => join(root, "page.js")],
])("after %s the server runs the new module, whoever asks first", async (_, isHmr, urlIn) => {
  const { root, server } = await serve(modules, [staleModules()], { watch: null });
  const { ssr } = server.environments;
  expect((await ssr.runner.import("/page.js")).default).toBe("old");
  await saveTitle(root, ssr, isHmr);
  await searchForStyles(ssr);

  const page = await ssr.runner.import(urlIn(root));
  expect(page.default).toBe("new");
  expect(await ssr.runner.import("/page.js"), "an unchanged module runs once").toBe(page);
});

test("a module that is saved while it is first compiled runs as saved", async () => {
  const saving = {
    name: "saving",
    async transform(code) {
      if (code === modules["title.js"]) await saveTitle(root, this.environment, false);
    },
  };
  const { root, server } = await serve(modules, [staleModules(), saving], { watch: null });
  const { ssr } = server.environments;
  await ssr.runner.import("/page.js");
  await searchForStyles(ssr);
  expect((await ssr.runner.import("/page.js")).default).toBe("new");
});
