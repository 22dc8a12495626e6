import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, stat, utimes } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import { cacheFolder } from "../cache-folder.js";
import { compileInto } from "./compile.ts";
import { scratchFolder } from "./leftovers.ts";
import type { SourceText } from "./source.ts";
import { CompileError, type Toolchain, ToolchainError } from "./toolchain.ts";

const KEPT_MS = 14 * 24 * 60 * 60 * 1000;

/** The folder that holds `source` compiled. It is named after the sources, so it is never stale. */
export async function compiled(toolchain: Toolchain, source: SourceText): Promise<string> {
  const programs = join(cacheFolder(), "programs");
  const out = join(programs, await fingerprint(toolchain, source));
  if (existsSync(out)) {
    await utimes(out, new Date(), new Date());
    return out;
  }
  await mkdir(programs, { recursive: true });
  await prune(programs);
  const draft = scratchFolder(programs);
  try {
    await compileInto(toolchain, source, draft.path);
    await keep(draft.path, out);
  } finally {
    draft.remove();
  }
  return out;
}

/**
 * Compiles together what `compiled` is about to be asked for, if the toolchain gains by that.
 * Should any of them fail, none is kept, and `compiled` tells of each fault in its turn.
 */
export async function compileAhead(
  toolchain: Toolchain,
  sources: readonly SourceText[],
): Promise<void> {
  if (!toolchain.compileAll) return;
  const programs = join(cacheFolder(), "programs");
  const missing = new Map<string, SourceText>();
  for (const source of sources) {
    const place = join(programs, await fingerprint(toolchain, source));
    if (!existsSync(place)) missing.set(place, source);
  }
  if (missing.size < 2) return;
  await mkdir(programs, { recursive: true });
  const drafts = [...missing].map(([place, source]) => ({
    place,
    source,
    ...scratchFolder(programs),
  }));
  try {
    await toolchain.compileAll(drafts.map(({ source, path }) => ({ source, out: path })));
    for (const { path, place } of drafts) await keep(path, place);
  } catch (error) {
    if (!(error instanceof CompileError || error instanceof ToolchainError)) throw error;
  } finally {
    for (const { remove } of drafts) remove();
  }
}

async function keep(draft: string, out: string): Promise<void> {
  await rename(draft, out).catch((error: unknown) => {
    // Another process may have finished the same build first.
    if (!existsSync(out)) throw error;
  });
}

/** Removes the builds that have gone unused for two weeks. */
async function prune(programs: string): Promise<void> {
  for (const name of await readdir(programs)) {
    const build = join(programs, name);
    const used = (await stat(build).catch(() => undefined))?.mtimeMs ?? Date.now();
    if (Date.now() - used > KEPT_MS) await rm(build, { recursive: true, force: true });
  }
}

async function contentsOf(folder: string, isWanted: (name: string) => boolean): Promise<string[]> {
  const names = (await readdir(folder)).filter(isWanted).sort();
  return Promise.all(
    names.map(async (name) => name + (await readFile(join(folder, name), "base64"))),
  );
}

async function fingerprint(toolchain: Toolchain, source: SourceText): Promise<string> {
  const isUsable = (name: string): boolean => toolchain.extensions.includes(extname(name));
  const isOwnCode = (name: string): boolean => extname(name) !== "" && !name.includes(".test.");
  const folders = [import.meta.dirname, ...toolchain.folders];
  const parts = [
    toolchain.version(),
    basename(source.path),
    source.text,
    await contentsOf(dirname(source.path), isUsable),
    await Promise.all(folders.map((folder) => contentsOf(folder, isOwnCode))),
  ];
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);
}
