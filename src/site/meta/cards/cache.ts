import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";

/** Higher levels, and a palette above all, cost much time and save few bytes. */
const PNG = { compressionLevel: 3 };

export function rasterise(svg: string): Promise<Buffer> {
  return sharp(Buffer.from(svg)).removeAlpha().png(PNG).toBuffer();
}

export interface CardCache {
  /** The path of a drawing's PNG, which is made unless an earlier build left it. */
  fileOf(svg: string): Promise<string>;
  /** Removes every file that was not asked for, and counts the others. */
  close(): Promise<{ drawn: number; reused: number }>;
}

/**
 * A file is named by the hash of its SVG. Whatever changes a picture, be it a title, a look, a
 * colour, the font or the drawing code, changes that, and nothing else does.
 */
export async function openCardCache(folder: string): Promise<CardCache> {
  await mkdir(folder, { recursive: true });
  const encoder = JSON.stringify([sharp.versions, PNG]);
  const wanted = new Set<string>();
  const counts = { drawn: 0, reused: 0 };
  return {
    async fileOf(svg) {
      const name = `${createHash("sha256").update(encoder).update(svg).digest("hex")}.png`;
      const file = join(folder, name);
      wanted.add(name);
      if (existsSync(file)) counts.reused++;
      else {
        // Renamed into place, so that an interrupted build leaves no half of a picture to reuse.
        const partial = join(folder, randomUUID());
        await writeFile(partial, await rasterise(svg));
        await rename(partial, file);
        counts.drawn++;
      }
      return file;
    },
    async close() {
      for (const name of await readdir(folder)) {
        if (!wanted.has(name)) await rm(join(folder, name), { force: true });
      }
      return counts;
    },
  };
}
