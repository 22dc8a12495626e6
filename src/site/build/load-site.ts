import { localized } from "../../core/messages.ts";
import "../../problems/node-hooks.ts";
import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Failure } from "../../core/failure.ts";
import { followSiteLanguage } from "../../core/message-language.js";
import type { Site } from "../config.ts";
import { writtenLanguage } from "./written-language.js";

export function configFile(root: string): string {
  return join(root, "site.config.ts");
}

/** Makes messages Korean if the site at `root` is. A config is run only if it computes its languages. */
export async function followSite(root: string): Promise<void> {
  const loaded = (): Promise<Site | undefined> => loadSite(root).catch(() => undefined);
  followSiteLanguage(writtenLanguage(root) ?? (await loaded())?.languages?.[0]);
}

/** The config of the site at `root`, for code that Node runs without Vite. */
export async function loadSite(root: string): Promise<Site> {
  const file = configFile(root);
  try {
    // Node caches a module by its URL, and the development server loads this again after a save.
    const module = await import(`${pathToFileURL(file)}?saved=${statSync(file).mtimeMs}`);
    if (module.default) return module.default;
    throw new Failure(
      localized({
        en: 'site.config.ts gives no settings. Write them as "export default defineSite({ … })".',
        ko: 'site.config.ts에 설정이 없습니다. "export default defineSite({ … })" 형태로 적으세요.',
      }),
    );
  } catch (error) {
    if (error instanceof Failure) throw error;
    const { message, stack = "" } = error as Error;
    const line = /site\.config\.ts[^:\s]*(:\d+)/.exec(stack)?.[1] ?? "";
    throw new Failure(
      localized({
        en: `site.config.ts${line}: ${message}. Fix that, and run this again.`,
        ko: `site.config.ts${line}: ${message}. 이 부분을 고친 뒤 다시 실행하세요.`,
      }),
    );
  }
}
