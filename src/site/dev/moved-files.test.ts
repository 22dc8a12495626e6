import { EventEmitter } from "node:events";
import { expect, test, vi } from "vitest";
import { movedFiles } from "./moved-files.ts";

test.each([
  ["unlink", "ko.md", true],
  ["add", "cover.png", true],
  ["change", "ko.md", false],
  ["add", ".ko.md.swp", false],
])("after %s of %s, a page waits for Astro's record: %s", async (event, name, waits) => {
  const [watcher, use] = [new EventEmitter(), vi.fn()];
  movedFiles().configureServer({ watcher, middlewares: { use } });
  const [middleware] = use.mock.lastCall;
  let isRecorded = false;
  setTimeout(() => (isRecorded = true), 500);
  watcher.emit("all", event, `/site/content/notes/a/${name}`);
  const seen = await new Promise((resolve) =>
    middleware({ headers: { accept: "text/html" } }, {}, () => resolve(isRecorded)),
  );
  expect(seen).toBe(waits);
});
