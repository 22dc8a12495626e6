import { posix } from "node:path";
import { digest } from "./site/origin.ts";
import { slugOf } from "./site/slug.ts";

export interface Image {
  name: string;
  bytes: Buffer;
}

/** The build writes WebP, which has no longer side. */
const LONGEST_SIDE = 16_383;
const EXTENSIONS: Record<string, string> = { png: "png", jpeg: "jpg", gif: "gif", webp: "webp" };

/** The hash keeps apart two images of one name, and a changed image from the old one. */
export function imageName(path: string, bytes: Buffer, extension?: string): string {
  const { name, ext } = posix.parse(path);
  const stem = [...slugOf(name)].slice(0, 24).join("").replace(/-$/, "") || "image";
  return `${stem}-${digest(bytes).slice(0, 8)}.${extension ?? slugOf(ext).replace("jpeg", "jpg")}`;
}

/** Decodes an image as the build will. An SVG can hold a script, so it becomes a PNG like any odd kind. */
export async function checkedImage(path: string, bytes: Buffer): Promise<Image> {
  const { default: sharp } = await import("sharp");
  sharp.cache(false);
  try {
    const image = sharp(bytes, { failOn: "error", pages: -1 });
    const { format, width, height, pageHeight = height } = await image.metadata();
    const extension = EXTENSIONS[format];
    if (extension && Math.max(width, pageHeight) <= LONGEST_SIDE) {
      await image.resize(8).raw().toBuffer();
      return { name: imageName(path, bytes, extension), bytes };
    }
    const redrawn = await sharp(bytes, { failOn: "error" })
      .autoOrient()
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: "inside", withoutEnlargement: true })
      .png()
      .toBuffer();
    return { name: imageName(path, bytes, "png"), bytes: redrawn };
  } catch {
    throw new Error(
      "it is damaged, or is not PNG, JPEG, GIF, WebP, AVIF, TIFF or SVG. Save it as PNG.",
    );
  }
}
