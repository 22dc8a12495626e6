import { posix } from "node:path";
import { localized } from "../core/messages.ts";
import { digest } from "./site/origin.ts";
import { slugOf } from "./site/slug.ts";

export interface Image {
  name: string;
  bytes: Buffer;
}

/** The build converts images to WebP, whose sides are limited to this many pixels. */
const MAX_SIDE = 16_383;
const EXTENSIONS: Record<string, string> = { png: "png", jpeg: "jpg", gif: "gif", webp: "webp" };

export const isImageName = (path: string): boolean =>
  /\.(png|jpe?g|gif|webp|avif|svg|bmp|tiff?)$/i.test(path);

export const imageHash = (bytes: Buffer): string => digest(bytes).slice(0, 8);

/** The hash distinguishes two images with the same name, and two versions of one image. */
export function imageName(path: string, bytes: Buffer, extension?: string): string {
  const { name, ext } = posix.parse(path);
  const stem = [...slugOf(name)].slice(0, 24).join("").replace(/-$/, "") || "image";
  return `${stem}-${imageHash(bytes)}.${extension ?? slugOf(ext).replace("jpeg", "jpg")}`;
}

/**
 * Checks that an image can be decoded. SVG, which can hold a script, and uncommon formats are
 * converted to PNG.
 */
export async function checkedImage(path: string, bytes: Buffer): Promise<Image> {
  const { default: sharp } = await import("sharp");
  sharp.cache(false);
  try {
    // Only the first frame: all those of a screen recording can pass sharp's limit on pixels.
    const image = sharp(bytes, { failOn: "error" });
    const { format, width, height } = await image.metadata();
    const extension = EXTENSIONS[format];
    if (extension && Math.max(width, height) <= MAX_SIDE) {
      await image.resize(8).raw().toBuffer();
      return { name: imageName(path, bytes, extension), bytes };
    }
    const redrawn = await sharp(bytes, { failOn: "error" })
      .autoOrient()
      .resize(MAX_SIDE, MAX_SIDE, { fit: "inside", withoutEnlargement: true })
      .png()
      .toBuffer();
    return { name: imageName(path, bytes, "png"), bytes: redrawn };
  } catch {
    throw new Error(
      localized({
        en: "it is damaged, or is not PNG, JPEG, GIF, WebP, AVIF, TIFF or SVG. Save it as PNG.",
        ko: "파일이 손상되었거나 PNG, JPEG, GIF, WebP, AVIF, TIFF, SVG 형식이 아닙니다. PNG로 저장하세요.",
      }),
    );
  }
}
