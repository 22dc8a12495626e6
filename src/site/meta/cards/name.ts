import { createHash } from "node:crypto";
import type { Language } from "../../../core/text.ts";

/**
 * A card's path under `cards/`, without its extension. With no slug, it is the site's own card.
 * Names stay plain, because link previewers disagree on escapes in an image's address.
 */
export function cardName(language: Language, slug?: string): string {
  if (slug === undefined) return language;
  const isPlain = /^[a-z0-9-]+$/.test(slug);
  return `${language}/${isPlain ? slug : `_${createHash("sha256").update(slug).digest("hex").slice(0, 16)}`}`;
}
