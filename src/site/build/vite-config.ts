import type { ViteUserConfig } from "astro";
import { chunkUrl } from "../chunk-url.ts";
import { nodeImports } from "../dev/node-imports.ts";
import { withoutUnusedPanel } from "../judge/unused-panel.ts";
import { cachedBundles } from "./cached-bundles.ts";
import { companions } from "./companions.ts";
import { folderChunks } from "./folder-chunks.ts";
import { JSX } from "./jsx.js";
import { leanBundle, withoutAuthorFaults } from "./lean-bundle.ts";
import { siteImports } from "./site-imports.ts";

/**
 * The oldest browsers that show the site as designed. Chrome and Safari need these versions for
 * `light-dark()`, without which every colour would be rewritten, and Firefox for `@property`.
 */
const BROWSERS = ["chrome123", "firefox128", "safari17.5"];

/** The packages that browsers load. Vite does not look for them in an installed engine. */
const BROWSER_PACKAGES = [
  "preact",
  "preact/hooks",
  "preact/jsx-runtime",
  "preact/jsx-dev-runtime",
  "@codemirror/commands",
  "@codemirror/lang-javascript",
  "@codemirror/lang-python",
  "@codemirror/language",
  "@codemirror/legacy-modes/mode/clike",
  "@codemirror/state",
  "@codemirror/view",
  "@lezer/highlight",
  "comlink",
  "fflate",
  "iconv-lite",
  "jschardet",
];

export function viteConfig(root: string, isDev: boolean): ViteUserConfig {
  const bundles = cachedBundles(root);
  return {
    oxc: { jsx: JSX },
    plugins: [
      siteImports(root),
      chunkUrl(),
      companions(),
      folderChunks(root),
      leanBundle(),
      nodeImports(),
      withoutAuthorFaults(),
      withoutUnusedPanel(root),
      bundles.reuse,
    ],
    // A worker is bundled apart, with none of the page's plugins.
    worker: {
      format: "es",
      plugins: () => [siteImports(root), withoutAuthorFaults(), bundles.record()],
    },
    // Prebundling would give solvers a second copy of the engine, which records none of their steps.
    optimizeDeps: {
      // A build starts a server too, to read the notes, and would prebundle these for nobody.
      include: isDev ? BROWSER_PACKAGES : [],
      exclude: ["puri-notes"],
      // The list above is whole, so only the author's own pages are searched for packages.
      entries: ["!**/src/{site,ui}/**"],
      // The scan for packages does not read `oxc`, and would look for React.
      rolldownOptions: { transform: { jsx: JSX } },
    },
    server: {
      // Vite would let browsers cache the engine for a year, but its globs change with the solvers.
      headers: { "Cache-Control": "no-cache" },
    },
    build: { cssTarget: BROWSERS },
  };
}
