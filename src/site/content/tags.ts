import { memo } from "../../core/memo.ts";

const SIGNS: Record<string, string> = { "+": "plus", "#": "sharp", ".": "dot", "/": "slash" };

/**
 * A tag's identity, which is also its folder. Case, spaces and a hyphen within a word do not count.
 * Every other sign is spelt out, so C, C++ and C# stay apart on any host and any disk.
 */
export const tagKey: (tag: string) => string = memo((tag) => {
  return (
    tag
      .toUpperCase()
      .toLowerCase()
      .normalize("NFC")
      .replace(/\s|(?<=\p{L})-(?=\p{L})/gu, "")
      .replace(/[^\p{L}\p{N}]/gu, (sign) => {
        const code = sign.codePointAt(0) ?? 0;
        return `-${SIGNS[sign] ?? `u${code.toString(36).padStart(4, "0")}`}`;
      })
      // Windows keeps these names for devices.
      .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/, "$1-tag")
  );
});

/** A category's identity and folder, from its names, outermost first. No tag's key holds a `_`. */
export function categoryKey(path: string[]): string {
  return path.map(tagKey).join("_");
}
