import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Files, readJson } from "../../site/files.ts";
import { integrityOf } from "../launcher/packages.js";
import { type Lock, type Package, type Sections, siteSections } from "./packages.ts";
import { runNpm } from "./run-npm.ts";

/** What `init` gives a site and `upgrade` replaces. */
export interface Engine {
  version: string;
  /** The tarball, and the few files that connect a site to it. */
  files: Files;
  sections: Sections;
  lock: Lock;
}

export const UPGRADE = {
  en: "npx --package <Puri's tarball or git URL> puri upgrade",
  ko: "npx --package <Puri의 tarball이나 git 주소> puri upgrade",
};

/** npm leaves a package's lockfile out of its tarball, so what a site needs of it is copied here. */
export const LOCKED_PACKAGES = "templates/site/locked-packages.json";

/** Each file's path in a site, and in the package. */
const SET_UP_FILES = {
  ".github/workflows/pages.yml": ".github/workflows/pages.yml",
  ".github/workflows/test.yml": ".github/workflows/test.yml",
  ".puri/.gitignore": "templates/site/puri.gitignore",
  "astro.config.mjs": "astro.config.mjs",
  "scripts/run.js": "templates/site/run.js",
  "src/content.config.ts": "src/content.config.ts",
  "tsconfig.json": "templates/site/tsconfig.txt",
  "vitest.config.ts": "vitest.config.ts",
};

/** The tarball of the package at `root`. The same files give the same bytes. */
function pack(root: string): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "puri-pack-"));
  try {
    runNpm(["pack", root, "--pack-destination", folder], folder);
    return readFileSync(join(folder, readdirSync(folder)[0]));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Packs the package at `root`, which may be a checkout or an installed copy. */
export function readEngine(root: string): Engine {
  const own = readJson<Package & { version: string; license: string; bin: object }>(
    join(root, "package.json"),
  );
  const { version, license, dependencies, bin, engines } = own;
  const path = `.puri/puri-notes-${version}.tgz`;
  const tarball = pack(root);
  const files: Files = new Map([[path, tarball]]);
  for (const [to, from] of Object.entries(SET_UP_FILES)) {
    files.set(to, readFileSync(join(root, from)));
  }

  const resolved = `file:${path}`;
  const integrity = integrityOf(tarball);
  const entry = { version, resolved, integrity, license, dependencies, bin, engines };
  const packages = readJson<Lock["packages"]>(join(root, LOCKED_PACKAGES));
  return {
    version,
    files,
    sections: siteSections(own, resolved),
    lock: { packages: { ...packages, "node_modules/puri-notes": entry } },
  };
}
