import type { Execute } from "../../judge/program.ts";
import { openPageRunner, type PageLanguage } from "../../languages/page.ts";
import { type LanguageId, languageWithId } from "../../languages/registry.ts";
import type { OpenOptions } from "../../runtime/sandbox/open.ts";
import { BASE } from "../base.ts";

/** Runs a folder's program in the sandbox. It rejects if the runtime does not load, or when stopped. */
export function executeInPage(options: Omit<OpenOptions, "base"> & { onStart?(): void }): Execute {
  return async ({ language: id, source, input, limitMs }) => {
    const language = languageWithId(id as LanguageId) as PageLanguage;
    const runner = await openPageRunner(language, source, { ...options, base: BASE });
    options.onStart?.();
    return runner.run(input, limitMs, options.signal).finally(runner.close);
  };
}
