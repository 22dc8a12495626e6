import { execFile, execFileSync, type SpawnSyncReturns, spawnSync } from "node:child_process";
import {
  cp,
  mkdir,
  mkdtemp,
  readdir,
  readFile,
  realpath,
  rm,
  symlink,
  writeFile,
} from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathsUnder } from "../../src/site/files.ts";

const project = join(import.meta.dirname, "../..");
const LEFT_OUT = /^(node_modules|dist|test-results|playwright-report|\..*)$/;

/** By path from the project's root. `null` deletes a file or a folder. */
export type Files = Record<string, string | Uint8Array | null>;

export interface ScratchSite {
  root: string;
  dist: string;
  /** Of the latest build, as is `output`. */
  ok: boolean;
  output: string;
  /** Builds again with the caches kept, after writing any further files. */
  rebuild(files?: Files): Promise<ScratchSite>;
  remove(): Promise<void>;
}

/** Deletes every note and solver folder but these, and turns the links to them into plain text. */
export async function keepNotes(root: string, slugs: readonly string[]): Promise<void> {
  for (const place of ["content/notes", "solvers"]) {
    for (const name of await readdir(join(root, place))) {
      if (!slugs.includes(name)) await rm(join(root, place, name), { recursive: true });
    }
  }
  const link = /\[([^\]]*)\]\((?:\.\.|\/notes)\/([^/)]+)\/[^)]*\)/g;
  for (const path of pathsUnder(root, "content/notes").filter((each) => /\.mdx?$/.test(each))) {
    const text = await readFile(join(root, path), "utf8");
    const kept = text.replace(link, (whole, words, slug) => (slugs.includes(slug) ? whole : words));
    await writeFile(join(root, path), kept);
  }
}

/** Gives the temporary folder that holds the copy. Each note adds to a build, so name those needed. */
export async function copyProject(notes?: readonly string[]): Promise<string> {
  const root = await realpath(await mkdtemp(join(tmpdir(), "puri-site-")));
  for (const name of await readdir(project)) {
    if (!LEFT_OUT.test(name)) await cp(join(project, name), join(root, name), { recursive: true });
  }
  if (notes) await keepNotes(root, notes);
  await linkPackages(root);
  return root;
}

/** Copies the project to a temporary folder, changes its files in the order given, and builds it. */
export async function scratchSite({
  notes,
  files = {},
  args = [],
  variables = {},
}: {
  /** The sample notes to keep. Left out, all of them. */
  notes?: readonly string[];
  files?: Files;
  args?: string[];
  /** Added to the build's environment. */
  variables?: Record<string, string>;
} = {}): Promise<ScratchSite> {
  const root = await copyProject(notes);
  const site: ScratchSite = {
    root,
    dist: join(root, "dist"),
    ok: false,
    output: "",
    async rebuild(changes = {}) {
      await write(root, changes);
      return Object.assign(site, await build(root, args, variables));
    },
    remove: () => rm(root, { recursive: true, force: true }),
  };
  return site.rebuild(files);
}

/** Package by package, so that the caches in node_modules are the copy's own. */
export async function linkPackages(root: string, from: string = project): Promise<void> {
  await mkdir(join(root, "node_modules"));
  for (const name of await readdir(join(from, "node_modules"))) {
    if (name.startsWith(".")) continue;
    const path = join("node_modules", name);
    await symlink(join(from, path), join(root, path), "junction");
  }
}

/** Does for a site that `puri init` made what `npm ci` would, but from this project's packages. */
export async function installEngine(root: string): Promise<void> {
  await linkPackages(root);
  const { dependencies } = JSON.parse(await readFile(join(root, "package.json"), "utf8"));
  const input = await readFile(join(root, dependencies["puri-notes"].slice("file:".length)));
  const cwd = join(root, "node_modules/puri-notes");
  await mkdir(cwd);
  execFileSync("tar", ["-xzf", "-", "--strip-components=1"], { cwd, input });
}

/** Runs Node in a site with an installed engine, as the launcher does. */
export function nodeIn(site: string, ...args: string[]): SpawnSyncReturns<string> {
  const flags = ["--disable-warning=ExperimentalWarning", "--import=puri-notes/register"];
  return spawnSync(process.execPath, [...flags, ...args], { cwd: site, encoding: "utf8" });
}

export function puriIn(site: string, ...args: string[]): SpawnSyncReturns<string> {
  return nodeIn(site, "node_modules/puri-notes/src/cli/main.ts", ...args);
}

export async function write(root: string, files: Files): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name);
    if (content === null) {
      await rm(path, { recursive: true, force: true });
    } else {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, content);
    }
  }
}

export function buildEnvironment(): NodeJS.ProcessEnv {
  // Vitest's variables would make this a development build, under Vitest's own base.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(VITEST.*|NODE_ENV|MODE|DEV|PROD|SSR|TEST|BASE_URL|FORCE_COLOR)$/.test(name),
  );
  return { ...Object.fromEntries(inherited), NO_COLOR: "1", ASTRO_TELEMETRY_DISABLED: "1" };
}

export function build(
  root: string,
  args: string[],
  variables: Record<string, string>,
): Promise<{ ok: boolean; output: string }> {
  const env = { ...buildEnvironment(), ...variables };
  // Not through the launcher, which would install the packages again.
  const command = [join(project, "node_modules/astro/bin/astro.mjs"), "build", ...args];
  return new Promise((done) => {
    execFile(process.execPath, command, { cwd: root, env, maxBuffer: 2 ** 26 }, (error, out, err) =>
      done({ ok: !error, output: out + err }),
    );
  });
}
