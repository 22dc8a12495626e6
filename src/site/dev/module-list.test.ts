import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { moduleList } from "./module-list.ts";

test("the list starts empty, and a request sees a new one that no watcher reported", async () => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "puri-list-")));
  const server = await createServer({
    root,
    plugins: [moduleList(root)],
    configFile: false,
    server: { ws: false, watch: null },
  });
  onTestFinished(async () => {
    await server.close();
    rmSync(root, { recursive: true });
  });
  await new Promise((listening) => server.httpServer.listen(0, "127.0.0.1", listening));
  const listed = async () => {
    await fetch(`http://127.0.0.1:${server.httpServer.address().port}/`);
    const list = await server.environments.ssr.runner.import("/.astro/content-modules.mjs");
    return [...list.default.keys()];
  };
  expect(await listed()).toEqual([]);
  writeFileSync(join(root, ".astro/content-modules.mjs"), 'export default new Map([["a", 1]]);');
  expect(await listed()).toEqual(["a"]);
});
