import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { filesIn } from "./files.ts";

test("the files of a linked folder are listed, and a link that leads back is not followed", () => {
  const root = mkdtempSync(join(tmpdir(), "puri-files-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const path of ["notes/a.md", "vault/deep/b.md"]) {
    mkdirSync(join(root, path, ".."), { recursive: true });
    writeFileSync(join(root, path), "");
  }
  symlinkSync(join(root, "vault"), join(root, "notes/linked"), "junction");
  symlinkSync(join(root, "vault"), join(root, "vault/deep/up"), "junction");
  symlinkSync(join(root, "notes"), join(root, "vault/notes"), "junction");
  expect(filesIn(join(root, "notes"))).toEqual(["a.md", "linked/deep/b.md"]);
});
