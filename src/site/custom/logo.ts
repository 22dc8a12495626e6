import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";

/** In CSS pixels. */
const HEIGHT = 32;
const MOST_WIDTH = 160;

export interface Logo {
  /** Its name under /logo/. It changes with the picture, so a browser never keeps an old one. */
  name: string;
  type: string;
  bytes: Buffer;
  width: number;
  height: number;
}

/** A logo as the header shows it. A photograph is scaled down, since every page loads it. */
export async function readLogo(file: string): Promise<Logo> {
  // Imported here, so that a site with no logo starts without it.
  const { default: sharp } = await import("sharp");
  const original = await readFile(file);
  const { format, autoOrient: size } = await sharp(original).metadata();
  const scale = Math.min(HEIGHT / size.height, MOST_WIDTH / size.width);
  const [width, height] = [size.width, size.height].map((side) => Math.ceil(side * scale - 0.01));
  const isVector = format === "svg";
  const bytes = isVector
    ? original
    : await sharp(original, { autoOrient: true })
        .resize({ width: 3 * width, withoutEnlargement: true })
        .webp({ quality: 90 })
        .toBuffer();
  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 8);
  const [ending, type] = isVector ? ["svg", "image/svg+xml"] : ["webp", "image/webp"];
  return { name: `${hash}.${ending}`, type, bytes, width, height };
}
