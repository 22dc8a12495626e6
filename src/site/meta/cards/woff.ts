import { inflateSync } from "node:zlib";

const WOFF = { header: 44, entry: 20 };
const SFNT = { header: 12, entry: 16 };

/**
 * The plain font inside a WOFF file. Font libraries read WOFF and WOFF2 too, but they unpack in
 * JavaScript, which takes tens of milliseconds a glyph for the first and half a second for the second.
 */
export function unpackWoff(woff: Buffer): Buffer {
  const count = woff.readUInt16BE(12);
  const font = Buffer.alloc(woff.readUInt32BE(16));
  woff.copy(font, 0, 4, 8);
  font.writeUInt16BE(count, 4);
  let end = SFNT.header + count * SFNT.entry;
  for (let index = 0; index < count; index++) {
    const [tag, start, packed, length, checksum] = [0, 4, 8, 12, 16].map((field) =>
      woff.readUInt32BE(WOFF.header + index * WOFF.entry + field),
    );
    for (const [field, value] of [tag, checksum, end, length].entries()) {
      font.writeUInt32BE(value, SFNT.header + index * SFNT.entry + 4 * field);
    }
    const table = woff.subarray(start, start + packed);
    (packed < length ? inflateSync(table) : table).copy(font, end);
    end += Math.ceil(length / 4) * 4;
  }
  return font;
}
