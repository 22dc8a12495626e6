import type { Language } from "../../core/text.ts";
import { withBase } from "../base.ts";
import { homeUrl } from "../urls.ts";
import { cardName } from "./cards/name.ts";

/** The full address of a path that already holds the base. */
export function absolute(path: string): string {
  return new URL(path, import.meta.env.SITE).href;
}

export function feedUrl(language: Language): string {
  return `${homeUrl(language)}rss.xml`;
}

export function cardUrl(language: Language, slug?: string): string {
  return withBase(`cards/${cardName(language, slug)}.png`);
}
