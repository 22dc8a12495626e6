import sharp from "sharp";
import { expect, test } from "vitest";
import service from "./image-service.ts";

const picture = () => sharp({ create: { width: 8, height: 6, channels: 3, background: "red" } });
const config = { service: { config: {} } };

async function published(image, asked = {}) {
  const bytes = await image.toBuffer();
  const src = { src: "/a", ...(await sharp(bytes).metadata()) };
  const options = await service.validateOptions({ src, width: 8, height: 6, ...asked }, config);
  const { data, format } = await service.transform(bytes, options, config, console);
  const { width, exif } = await sharp(data).metadata();
  return { isKept: data === bytes, format, width, exif };
}

test.each(["webp", "gif"])("a %s is published as it is, unless it must shrink", async (format) => {
  const image = picture().toFormat(format);
  expect(await published(image)).toEqual({ isKept: true, format, width: 8 });
  expect(await published(image, { width: 4, height: 3 })).toEqual({
    isKept: false,
    format: "webp",
    width: 4,
  });
});

test("a PNG is converted, and a photo loses its metadata", async () => {
  for (const image of [
    picture().png(),
    picture()
      .withExif({ IFD0: { Artist: "a" } })
      .webp(),
  ]) {
    expect(await published(image)).toEqual({ isKept: false, format: "webp", width: 8 });
  }
});
