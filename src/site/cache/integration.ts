import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { AstroIntegration } from "astro";
import { ENGINE } from "../build/engine.ts";
import { filesIn } from "../build/files.ts";
import { Store } from "./store.ts";

const LOCKFILES = ["package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock"];
/** The development server is ended by a signal, so it cannot save on exit. */
const SAVE_MS = 10_000;

/** Once a process: a server that restarts goes on running the code that Node first loaded. */
let code: string | undefined;

function hashOfCode(root: string): string {
  const hash = createHash("sha256").update(JSON.stringify(process.versions));
  const sources = filesIn(ENGINE).filter((file) => !/\.(test|fixture)\./.test(file));
  const files = [
    ...sources.sort().map((file) => join(ENGINE, file)),
    ...LOCKFILES.map((file) => join(root, file)).filter(existsSync),
  ];
  for (const file of files) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest("hex");
}

/** Opens the store behind `cached`. It starts empty when the code or any of `settings` has changed. */
export function resultCache(root: string, settings: object): AstroIntegration {
  const save = (): void => globalThis.puriCache?.save();
  return {
    name: "puri:cache",
    hooks: {
      "astro:config:setup": ({ command }) => {
        if (command === "preview") return;
        if (code === undefined) {
          // On exit, so that a build that ends in a dead link keeps its work too.
          process.on("exit", save);
          if (command === "dev") setInterval(save, SAVE_MS).unref();
        }
        code ??= hashOfCode(root);
        const stamp = createHash("sha256").update(code).update(JSON.stringify(settings));
        globalThis.puriCache = new Store(join(root, ".cache/results"), stamp.digest("hex"));
      },
    },
  };
}
