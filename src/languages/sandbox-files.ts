// Makes the files that a site serves for its sandbox. It runs in the build, never in a browser.
import { readFile, stat } from "node:fs/promises";
import { builtinModules } from "node:module";
import { basename, join } from "node:path";
import { build, type Plugin } from "rolldown";
import type { DownloadManifest } from "../runtime/sandbox/protocol.ts";
import type { PageRuntime } from "./language.ts";
import { programmingLanguages } from "./registry.ts";

/** What a worker's `downloads.ts` exports as `downloads`. */
export interface WorkerDownloads {
  /** Where they are served. It holds their version, so that a browser may keep them. */
  folder: string;
  /** Absolute paths. The worker gets each by its file name. */
  paths: readonly string[];
  /** Values that are written into the worker's script, by the global name that it reads. */
  constants?(): Record<string, unknown>;
}

type FileMakers = Map<string, () => Promise<string | Buffer>>;

const FRAME = join(import.meta.dirname, "../runtime/sandbox/frame.html");

/** Lets a worker import a file as text with `?raw`, as Vite does. */
const rawImports: Plugin = {
  name: "raw",
  async load(id) {
    if (!id.endsWith("?raw")) return undefined;
    return { code: await readFile(id.slice(0, -"?raw".length), "utf8"), moduleType: "text" };
  },
};

/** A worker cannot import from the site, so it is one script, which frame.html knows as `runner`. */
async function bundle(worker: string, constants?: Record<string, unknown>): Promise<string> {
  const values = Object.entries({
    NODE_MODULES: builtinModules,
    "import.meta.url": "",
    ...constants,
  });
  const define = Object.fromEntries(values.map(([name, value]) => [name, JSON.stringify(value)]));
  const { output } = await build({
    input: join(import.meta.dirname, worker, "sandbox/worker.ts"),
    platform: "browser",
    plugins: [rawImports],
    transform: { define },
    // tree-sitter imports these, but only when it runs in Node.
    external: ["fs/promises", "module"],
    // It also has an `eval`, which the sandbox allows.
    checks: { eval: false },
    tsconfig: false,
    write: false,
    output: { format: "iife", name: "runner", minify: true, strict: true },
  });
  return output[0].code;
}

async function manifestOf({ folder, paths }: WorkerDownloads): Promise<string> {
  const manifest: DownloadManifest = {};
  for (const path of paths) {
    const name = basename(path);
    manifest[name] = { path: `${folder}/${name}`, bytes: (await stat(path)).size };
  }
  return JSON.stringify(manifest);
}

async function filesOf(page: PageRuntime): Promise<FileMakers> {
  const { downloads }: { downloads?: WorkerDownloads } = page.downloads
    ? await import(`./${page.worker}/sandbox/downloads.ts`)
    : {};
  const files: FileMakers = new Map();
  files.set("frame.html", () => readFile(FRAME));
  files.set(`${page.worker}.js`, () => bundle(page.worker, downloads?.constants?.()));
  if (!downloads) return files;
  files.set(`${page.downloads}.json`, () => manifestOf(downloads));
  for (const path of downloads.paths) {
    files.set(`${downloads.folder}/${basename(path)}`, () => readFile(path));
  }
  return files;
}

// Listed at once, because Astro may close the loader of its config, and no module can be imported later.
const filesByLanguage = new Map<string, FileMakers>();
for (const { id, page } of programmingLanguages) {
  if (page) filesByLanguage.set(id, await filesOf(page));
}

/** The files that run these languages, given by id. */
export function sandboxFilesFor(languages: Iterable<string>): FileMakers {
  return new Map([...languages].flatMap((id) => [...(filesByLanguage.get(id) ?? [])]));
}

/** Each file by its path in the sandbox's folder, made only when it is asked for. */
export const sandboxFiles: FileMakers = sandboxFilesFor(filesByLanguage.keys());
