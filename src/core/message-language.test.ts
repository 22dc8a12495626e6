import { afterEach, expect, test, vi } from "vitest";
import { followLangOption, followSiteLanguage, messageLanguage } from "./message-language.js";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

function environment(variables: Record<string, string>) {
  const unset = { PURI_LANG: "", LC_ALL: "", LC_MESSAGES: "", LANG: "", npm_config_lang: "" };
  for (const [name, value] of Object.entries({ ...unset, ...variables })) vi.stubEnv(name, value);
}

test.each([
  [{ LANG: "C" }, "en", [], "en"],
  [{ LANG: "C" }, "ko", [], "ko"],
  [{ LANG: "ko_KR.UTF-8" }, "en", [], "ko"],
  [{ LANG: "kok_IN" }, "en", [], "en"],
  [{ LANG: "ko_KR.UTF-8", LC_MESSAGES: "en_US" }, "en", [], "en"],
  [{ LC_MESSAGES: "en_US", LC_ALL: "ko_KR.eucKR" }, undefined, [], "ko"],
  [{ LANG: "ko_KR", PURI_LANG: "en" }, "ko", [], "en"],
  [{ LANG: "C", PURI_LANG: "KO" }, "en", [], "ko"],
  [{ LANG: "C", PURI_LANG: "fr" }, "ko", [], "ko"],
  [{ PURI_LANG: "ko" }, "ko", ["solve", "--lang", "en"], "en"],
  [{ PURI_LANG: "en" }, "en", ["solve", "--lang=en", "--lang=ko"], "ko"],
  [{ LANG: "C", npm_config_lang: "ko" }, "en", ["solve"], "ko"],
])("%j on a site in %s, with %j, speaks %s", (variables, site, args, language) => {
  environment(variables);
  followSiteLanguage(site);
  followLangOption(args);
  expect(messageLanguage()).toBe(language);
});

test.each([
  ["win32", "ko"],
  ["darwin", "ko"],
  ["linux", "en"],
])("with no variable set, %s in Korean speaks %s", (platform, language) => {
  vi.spyOn(Intl.NumberFormat.prototype, "resolvedOptions").mockReturnValue({
    locale: "ko-KR",
  } as Intl.ResolvedNumberFormatOptions);
  vi.stubGlobal("process", { env: {}, platform });
  const found = messageLanguage();
  vi.unstubAllGlobals();
  expect(found).toBe(language);
});
