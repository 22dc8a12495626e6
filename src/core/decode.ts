/** By its byte order mark, or else by the zero bytes of its ASCII characters. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 512);
  const zeros = [0, 0];
  for (const [at, byte] of start.entries()) if (byte === 0) zeros[at % 2]++;
  if (Math.abs(zeros[0] - zeros[1]) * 8 <= start.length) return undefined;
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}

/** A text file as editors save it: UTF-8, UTF-16 (PowerShell's `>`) or CP949 (Korean Windows). */
export function decodeText(bytes: Uint8Array, fromCp949: (bytes: Uint8Array) => string): string {
  const wide = wideEncoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return fromCp949(bytes);
  }
}
