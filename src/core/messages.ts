import { type Language, say, type Text } from "./text.ts";

/**
 * The language of the terminal's and the build's messages. It is kept in the environment, so that
 * child processes, threads and Vite's copy of a module agree on it.
 */
export function messageLanguage(): Language {
  return globalThis.process?.env.PURI_LANG === "ko" ? "ko" : "en";
}

/** A message for the author's terminal: `localized({ en: "…", ko: "…" })`. */
export function localized(text: Text): string {
  return say(text, messageLanguage());
}
