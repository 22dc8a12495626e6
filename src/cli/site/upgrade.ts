import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Failure } from "../../core/failure.ts";
import { localized } from "../../core/messages.ts";
import { MANIFEST } from "../../site/content/samples.ts";
import { apply, asJson, type Changes, readIfThere, readJson } from "../../site/files.ts";
import { RELOCK } from "../launcher/packages.js";
import type { Engine } from "./engine.ts";
import { manifestOf, readManifest } from "./manifest.ts";
import { type Lock, lockFor, mergePackage, needsOtherPackages, type Package } from "./packages.ts";
import { runNpm } from "./run-npm.ts";
import { type FilePlan, planFiles } from "./upgrade-files.ts";

export interface Upgrade extends Pick<FilePlan, "kept" | "outdated" | "added"> {
  from: string;
  /** The site held a copy of the engine's source, as release 0.1 made it. */
  hadEngineCopy: boolean;
  written: number;
  removed: number;
  /** Edited by the author, and replaced or removed. */
  replaced: string[];
  /** The folder that holds the author's version of those. */
  backup?: string;
  /** What the author's README links to among the removed files. */
  deadLinks: string[];
}

/** The site's lockfile with the engine's versions laid over the author's. */
function newLock(site: string, merged: Package, engine: Engine, hasOwn: boolean): string {
  const file = join(site, "package-lock.json");
  const locked = hasOwn && existsSync(file) ? readJson<Lock>(file).packages : {};
  return asJson(lockFor(merged, { packages: { ...locked, ...engine.lock.packages } }));
}

function deadLinksIn(readme: string, changes: Changes): string[] {
  const targets = [...readme.matchAll(/\]\((?:\.\/)?([^)#\s]+)/g)].map(([, path]) => path);
  return [...new Set(targets)].filter((path) => changes.has(path) && !changes.get(path));
}

/** Gives a site this engine, wholly or not at all. */
export function upgradeSite(site: string, engine: Engine, force: boolean): Upgrade {
  const old = readManifest(site);
  if (!force && old.version.localeCompare(engine.version, "en", { numeric: true }) > 0) {
    throw new Failure(
      localized({
        en: `The site has Puri ${old.version}, and this is the older ${engine.version}. Run this from a newer package, or add --force to go back.`,
        ko: `사이트의 Puri(${old.version})보다 이 패키지(${engine.version})가 더 오래되었습니다. 새 패키지로 실행하거나, 이전 버전으로 돌아가려면 --force를 붙이세요.`,
      }),
    );
  }
  const { changes, edited, ...untouched } = planFiles(site, old, engine, force);
  const removed = [...changes.values()].filter((content) => content === undefined).length;
  const written = changes.size - removed;

  const mine = readJson<Package>(join(site, "package.json"));
  const { merged, clashes } = mergePackage(mine, old.package, engine.sections);
  if (!isDeepStrictEqual(mine, merged)) changes.set("package.json", asJson(merged));
  const hasOwn = needsOtherPackages(merged, engine.sections);
  changes.set("package-lock.json", newLock(site, merged, engine, hasOwn));

  const manifest = manifestOf(engine, old.samples);
  // These still derive from the old version, and a later --force must see that.
  for (const path of untouched.outdated) manifest.files[path] = old.files[path];
  changes.set(MANIFEST, asJson(manifest));

  const saved = [...edited, ...(clashes.length ? ["package.json"] : [])];
  const backup = `.puri/backup/${new Date().toISOString().replaceAll(":", "-")}`;
  const backups = saved.map(
    (path) => [`${backup}/${path}`, readIfThere(join(site, path))] as const,
  );
  apply(site, new Map([...backups, ...changes]), () => {
    if (hasOwn) runNpm(RELOCK, site);
  });
  return {
    from: old.version,
    hadEngineCopy: old.format === 1,
    written,
    removed,
    replaced: [...edited, ...clashes],
    deadLinks: deadLinksIn(String(readIfThere(join(site, "README.md")) ?? ""), changes),
    ...untouched,
    ...(saved.length > 0 && { backup }),
  };
}
