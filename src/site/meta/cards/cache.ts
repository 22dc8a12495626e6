import { randomUUID } from "node:crypto";
import { existsSync, renameSync, writeFileSync } from "node:fs";
import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { keyOf } from "../../cache/cached.ts";

/** Higher levels, and a palette above all, cost much time and save few bytes. So does dropping the alpha. */
const PNG = { compressionLevel: 3 };

export async function rasterise(svg: string): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  return sharp(Buffer.from(svg)).png(PNG).toBuffer();
}

export interface CardCache<Card> {
  /** The path of a card's PNG, which is drawn unless an earlier build left it. */
  fileOf(card: Card): Promise<string>;
  /** Removes every file that was not asked for, and counts the others. */
  close(): Promise<{ drawn: number; reused: number }>;
}

/**
 * A file is named by the hash of all that its card shows, and of the engine and the settings, which
 * hold the drawing code, the fonts and the colours.
 */
export async function openCardCache<Card>(
  folder: string,
  svgOf: (card: Card) => string,
): Promise<CardCache<Card>> {
  await mkdir(folder, { recursive: true });
  const wanted = new Set<string>();
  const counts = { drawn: 0, reused: 0 };
  return {
    async fileOf(card) {
      const name = `${keyOf(JSON.stringify(card))}.png`;
      const file = join(folder, name);
      wanted.add(name);
      if (existsSync(file)) counts.reused++;
      else {
        // Renamed into place, so that an interrupted build leaves no half of a picture to reuse.
        const partial = join(folder, randomUUID());
        writeFileSync(partial, await rasterise(svgOf(card)));
        renameSync(partial, file);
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
