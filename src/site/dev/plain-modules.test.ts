import { join } from "node:path";
import { expect, test } from "vitest";
import { slashed } from "../build/files.ts";
import { plainModules } from "./plain-modules.ts";

const isPlain = plainModules();

test.each([
  ["src/authoring.ts", true, "solvers must share Node's copy of the engine"],
  ["src/site/code/highlight.ts", true, "it imports only packages and plain files"],
  ["node_modules/astro/dist/runtime/server/index.js", true, "only its strings mention Vite"],
  ["src/site/content/per-build.ts", false, "it reads import.meta.env"],
  ["src/problems/bundled.ts", false, "it has a glob"],
  ["src/site/code/sources.ts", false, "it imports a virtual module"],
  ["src/site/code/regions.ts", false, "what it imports does"],
  ["src/site/mdx/components.ts", false, "it imports components"],
  ["src/ui/input/Editor.tsx", true, "only a browser runs a view's late imports"],
  ["src/ui/input/large/controls.ts", false, "it imports a style"],
  ["node_modules/astro/dist/manifest/serialized.js", true, "the server has loaded it"],
  ["solvers/laboratory/solve.ts", false, "an author edits it"],
])("Node can load %s: %s, as %s", (path, expected) => {
  expect(isPlain(slashed(join(import.meta.dirname, "../../..", path)))).toBe(expected);
});
