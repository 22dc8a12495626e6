import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import { cacheFolder } from "./cache-folder.js";
import type { Toolchain } from "./toolchain.ts";

/** The folder that holds `entry` compiled. It is named after the sources, so it is never stale. */
export async function compiled(toolchain: Toolchain, entry: string): Promise<string> {
  const out = join(cacheFolder(), "programs", await fingerprint(toolchain, entry));
  if (existsSync(out)) return out;
  await mkdir(dirname(out), { recursive: true });
  const draft = await mkdtemp(`${out}-`);
  try {
    await toolchain.compile(entry, draft);
    await rename(draft, out).catch((error: unknown) => {
      // Another process may have finished the same build first.
      if (!existsSync(out)) throw error;
    });
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return out;
}

async function fingerprint(toolchain: Toolchain, entry: string): Promise<string> {
  const folder = dirname(entry);
  const parts = [toolchain.version(), basename(entry)];
  for (const name of (await readdir(folder)).sort()) {
    if (!toolchain.extensions.includes(extname(name))) continue;
    parts.push(name, await readFile(join(folder, name), "base64"));
  }
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);
}
