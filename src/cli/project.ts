import { join } from "node:path";
import { Failure } from "../core/failure.ts";
import { localized } from "../core/messages.ts";
import { loadSite } from "../site/build/load-site.ts";
import type { Site } from "../site/config.ts";
import { readJson } from "../site/files.ts";
import { enclosingSite, engineRoot, isInstalled } from "./launcher/roots.js";

/**
 * The folder of `site.config.ts` and `solvers/`. A checkout is its own site. An installed engine
 * serves the site that installed it, or else the one that the user is in, or else its own samples.
 */
export const projectRoot: string = isInstalled(engineRoot)
  ? (enclosingSite(engineRoot) ?? enclosingSite(process.cwd()) ?? engineRoot)
  : engineRoot;

/** For a command that writes notes, which npm would delete from an installed engine's samples. */
export function refuseOutsideSite(): void {
  if (!isInstalled(projectRoot)) return;
  throw new Failure(
    localized({
      en: `${process.cwd()} is not in a site. Go to your site's folder, or make one with "puri init <dir>".`,
      ko: `${process.cwd()} 폴더는 사이트 안에 있지 않습니다. 내 사이트 폴더로 이동하거나, "puri init <폴더>"로 사이트를 만드세요.`,
    }),
  );
}

export function engineVersion(): string {
  return readJson<{ version: string }>(join(engineRoot, "package.json")).version;
}

export function readSite(): Promise<Site> {
  return loadSite(projectRoot);
}
