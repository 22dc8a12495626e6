import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Language, languages } from "../core/text.ts";
import { unknown } from "./failure.ts";

/** The folder of `site.config.ts` and `solvers/`. The user may run a command from anywhere. */
export const projectRoot = join(import.meta.dirname, "..", "..");

/** The language of messages: the one asked for, or else the site's first. */
export async function chooseLanguage(asked: string | true | undefined): Promise<Language> {
  if (asked === undefined) {
    const config = await import(pathToFileURL(join(projectRoot, "site.config.ts")).href);
    return config.default.languages[0];
  }
  const language = languages.find((each) => each === String(asked).toLowerCase());
  if (!language) throw unknown("language", String(asked), languages);
  return language;
}
