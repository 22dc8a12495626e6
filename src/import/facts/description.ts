import { tidy } from "./header.ts";
import { unescaped } from "./title.ts";

const CUT_LENGTH = 100;
const squeezed = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");

/** Nothing for the kind that velog makes by running the body's first lines together. */
export function ownDescription(written: string | undefined, body: string): string | undefined {
  const description = tidy(unescaped(written ?? ""));
  if (description.length < CUT_LENGTH) return description || undefined;
  const opening = squeezed(body.slice(0, 10_000).normalize("NFC"));
  const pieces = squeezed(description).match(/.{8}/gu) ?? [];
  return pieces.filter((piece) => opening.includes(piece)).length > 0.7 * pieces.length
    ? undefined
    : description;
}
