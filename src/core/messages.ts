import { messageLanguage } from "./message-language.js";
import { type Language, say, type Text } from "./text.ts";

export { messageLanguage };

/** Words for the author's terminal, in every language. */
export type Message = Record<Language, string>;

/** A message for the author's terminal: `localized({ en: "…", ko: "…" })`. */
export function localized(text: Text): string {
  return say(text, messageLanguage());
}
