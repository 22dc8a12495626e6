// Plain JavaScript, because the launcher speaks before a Node that runs TypeScript is installed.

/** @typedef {"en" | "ko"} Language */

/**
 * The language that a tag such as "ko", "ko-KR" or "ko_KR.UTF-8" names, if it is one of Puri's.
 * @param {string | undefined} tag
 */
function languageOf(tag = "") {
  return /** @type {Language | undefined} */ (/^(en|ko)(?![a-z])/.exec(tag.toLowerCase())?.[1]);
}

function isKoreanLocale() {
  const { env, platform } = process;
  const variable = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  // Only these two systems keep the user's language outside the environment.
  const asksSystem = !variable && (platform === "win32" || platform === "darwin");
  return (
    languageOf(asksSystem ? new Intl.NumberFormat().resolvedOptions().locale : variable) === "ko"
  );
}

/**
 * The language of the terminal's and the build's messages. It is kept in the environment, so that
 * child processes, threads and Vite's copy of a module agree on it.
 * @returns {Language}
 */
export function messageLanguage() {
  if (!globalThis.process?.env) return "en";
  return languageOf(process.env.PURI_LANG) ?? (isKoreanLocale() ? "ko" : "en");
}

/**
 * The launcher's `localized`. TypeScript has the one in messages.ts.
 * @param {Record<Language, string>} message
 */
export function localized(message) {
  return message[messageLanguage()];
}

/** @param {Language} language */
function setMessageLanguage(language) {
  process.env.PURI_LANG = language;
}

/**
 * A Korean site makes messages Korean, unless a language was asked for. Any other leaves it to the
 * locale.
 * @param {string | undefined} first The site's first language.
 */
export function followSiteLanguage(first) {
  if (first === "ko" && !languageOf(process.env.PURI_LANG)) setMessageLanguage("ko");
}

/**
 * Obeys `--lang` before the command line is checked, so that its faults are in that language too.
 * @param {string[]} args
 */
export function followLangOption(args) {
  const words = args.flatMap((arg) => (arg.startsWith("--lang=") ? arg.split("=", 2) : arg));
  const at = words.lastIndexOf("--lang");
  const asked = languageOf(at < 0 ? process.env.npm_config_lang : words[at + 1]);
  if (asked) setMessageLanguage(asked);
}
