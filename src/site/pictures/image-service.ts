import { statSync } from "node:fs";
import type { LocalImageService } from "astro";
import converter from "astro/assets/services/sharp";
import sharp from "sharp";

const SERVED_FILE = /^\/@fs(?:\/(?=\w:))?([^?]+)/;

/**
 * Astro's service, except that a WebP or a GIF which needs no scaling is published as it is. Encoding
 * it again blurs it and saves little, and takes many seconds for an animation.
 */
const service: typeof converter & LocalImageService = {
  ...converter,
  validateOptions(options, ...rest) {
    const { src, format, width, height } = options;
    const isWholeGif =
      typeof src === "object" && src.format === "gif" && !format && fits(src, { width, height });
    return (
      converter.validateOptions?.(isWholeGif ? { ...options, format: "gif" } : options, ...rest) ??
      options
    );
  },
  // The development server lets a browser keep an image for a year, so a new file gets a new address.
  async getURL(options, ...rest) {
    const url = await converter.getURL(options, ...rest);
    const file = typeof options.src === "object" && SERVED_FILE.exec(options.src.src)?.[1];
    return file ? `${url}&saved=${statSync(file, { throwIfNoEntry: false })?.ctimeMs}` : url;
  },
  async transform(bytes, options, ...rest) {
    const { format, quality, background } = options;
    if ((format === "webp" || format === "gif") && !quality && !background) {
      const found = await sharp(bytes)
        .metadata()
        .catch(() => undefined);
      // Converting drops a photo's metadata, which may say where it was taken.
      const isReady = found && found.format === format && !found.exif && !found.xmp;
      if (isReady && fits(found, options as Size)) return { data: bytes, format };
    }
    return converter.transform(bytes, options, ...rest);
  },
};

interface Size {
  width?: number;
  height?: number;
}

function fits(own: Size, { width = own.width, height = own.height }: Size): boolean {
  return width === own.width && height === own.height;
}

export default service;
