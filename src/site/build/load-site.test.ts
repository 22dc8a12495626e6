import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { configFile, loadSite } from "./load-site.ts";

test("an empty config is told what it must hold", async () => {
  const root = mkdtempSync(join(tmpdir(), "puri-config-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(configFile(root), "");
  await expect(loadSite(root)).rejects.toThrow(/^site\.config\.ts gives no settings\. Write/);
});
