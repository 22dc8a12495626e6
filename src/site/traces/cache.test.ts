import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Store } from "../cache/store.ts";
import { renderNote } from "../markdown/page.fixture.ts";

test.each([
  ["Words.", 1],
  ["<Trace />", 2],
])("two builds render %j %i times, since a trace's fault is not kept", async (body, times) => {
  const folder = mkdtempSync(join(tmpdir(), "puri-cache-"));
  onTestFinished(() => {
    rmSync(folder, { recursive: true });
    vi.unstubAllGlobals();
  });
  const render = vi.fn(() => renderNote(body));
  for (const _ of [1, 2]) {
    const store = new Store(join(folder, "results"), "stamp");
    vi.stubGlobal("puriCache", store);
    await store.get("note", render);
    store.save();
  }
  expect(render).toHaveBeenCalledTimes(times);
});
