import type { PluginOption } from "vite";
import type { ViteUserConfig } from "vitest/config";
import { JSX } from "./jsx.js";
import { siteImports } from "./site-imports.ts";

const FOLDERS = "{bench,bin,content,scripts,solvers,src,tests}";
const SLOW = `${FOLDERS}/**/*.full.test.{ts,tsx}`;

/** `vitest --mode full` runs the slow suites, and only those. */
function testConfig(isFull: boolean): ViteUserConfig {
  return {
    oxc: { jsx: JSX },
    // Node refuses the engine's TypeScript in node_modules, so Vite must transform it.
    ssr: { noExternal: ["puri-notes"] },
    test: {
      include: isFull ? [SLOW] : [`${FOLDERS}/**/*.test.{ts,tsx}`],
      exclude: isFull ? [] : [SLOW],
      // A test, and any command that it starts, reads the same messages on every machine.
      env: { LC_ALL: "C.UTF-8", PURI_LANG: "" },
      // These only catch a hang: a test may have to wait for a compiler on a busy machine.
      testTimeout: isFull ? 600_000 : 120_000,
      hookTimeout: 120_000,
    },
  };
}

/** Lets Vitest find the tests of the site at `root`, and load its solver folders. */
export default function puri(root: string): PluginOption[] {
  return [
    { name: "puri:vitest", config: (_, { mode }) => testConfig(mode === "full") },
    siteImports(root),
  ];
}
