import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { ensure } from "./prerequisites.ts";

const cache = mkdtempSync(join(tmpdir(), "puri-cache-"));
afterAll(() => rmSync(cache, { recursive: true }));

/** A program that appears once `needed` installers have run. Each claims to have worked. */
function tool(needed: number) {
  const ran: number[] = [];
  const installers = [1, 2, 3].map((n) => async () => ran.push(n) > 0);
  return { name: "tool", present: () => ran.length >= needed, installers, advice: "Get it.", ran };
}

test.each([0, 1, 2])("stops installing once the program is there, after %i", async (needed) => {
  const program = tool(needed);
  await ensure(program, cache);
  expect(program.ran).toHaveLength(needed);
});

test("gives the advice when nothing works, then accepts the user's own install", async () => {
  await expect(ensure(tool(4), cache)).rejects.toThrow("Get it.");
  const installed = tool(0);
  await ensure(installed, cache);
  expect(installed.ran).toEqual([]);
});
