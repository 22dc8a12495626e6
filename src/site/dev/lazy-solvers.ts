import type { Plugin } from "vite";

/**
 * Astro transforms all that a page might import, in search of styles, and any page might import any
 * solver. A solver has no styles, so these imports are written in a way that Vite does not follow.
 */
export function lazySolvers(): Plugin {
  return {
    name: "puri:lazy-solvers",
    // After Vite has turned each glob into its imports, and before it follows them.
    enforce: "post",
    applyToEnvironment: ({ config }) => config.consumer === "server",
    transform: {
      filter: { id: /\/problems\/bundled(-programs)?\.ts$/ },
      handler: (code) => ({
        code: code.replace(/\bimport\(("[^"]+")\)/g, "import(/* @vite-ignore */ String($1))"),
        map: null,
      }),
    },
  };
}
