// Links that readers have shared depend on every constant here. A change needs a new link version.

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = DIGITS.length;
const CODES = BASE * BASE;
const PHRASES = [
  '{"input":{"text":"',
  '{"input":{"preset":"',
  '"},"figure":"',
  '","figures":{"',
  '":{"options":{"',
  '":{"step":',
  '"picks":[',
  ',"step":',
];

/** Printable ASCII, then each start of the phrases that most links hold. */
function firstEntries(): string[] {
  const characters = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));
  const starts = PHRASES.flatMap((phrase) => [...phrase].map((_, at) => phrase.slice(0, at + 1)));
  return [...new Set([...characters, ...starts])];
}

function pair(code: number): string {
  return DIGITS[Math.floor(code / BASE) % BASE] + DIGITS[code % BASE];
}

/** FNV-1a, as four digits. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const char of text) hash = Math.imul(hash ^ char.charCodeAt(0), 0x1000193) >>> 0;
  return pair(Math.floor(hash / CODES)) + pair(hash);
}

/**
 * Printable ASCII as letters and digits alone, which no chat app trims or restyles: LZW with two
 * digits a code, then a checksum. The browser's own compression is asynchronous, and a library
 * outweighs the links that it would shorten.
 */
export function pack(text: string): string {
  const codes = new Map(firstEntries().map((entry, code) => [entry, code]));
  let packed = "";
  let run = "";
  for (const char of text) {
    if (!codes.has(run + char)) {
      packed += pair(codes.get(run) as number);
      if (codes.size < CODES) codes.set(run + char, codes.size);
      run = "";
    }
    run += char;
  }
  if (run) packed += pair(codes.get(run) as number);
  return packed + checksum(packed);
}

/** Nothing when the text is damaged, or would unpack to more than `limit` characters. */
export function unpack(packed: string, limit: number): string | undefined {
  const body = packed.slice(0, -4);
  if (/[^\da-z]/i.test(body) || body.length % 2 || checksum(body) !== packed.slice(-4)) return;
  const entries = firstEntries();
  let text = "";
  let previous = "";
  for (let at = 0; at < body.length; at += 2) {
    const code = DIGITS.indexOf(body[at]) * BASE + DIGITS.indexOf(body[at + 1]);
    // A code may name the very entry that it completes.
    if (previous) entries.push(previous + (entries[code] ?? previous)[0]);
    previous = entries[code];
    if (!previous || text.length + previous.length > limit) return;
    text += previous;
  }
  return text;
}
