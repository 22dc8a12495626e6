import type { Plugin } from "vite";

const IMPORTERS = [
  /\/problems\/bundled(-programs)?\.ts$/,
  /\/site\/(content\/about\.ts|pictures\/cover\.ts|mdx\/Stepper\.astro|traces\/TraceFigures\.astro)$/,
];

/**
 * Astro transforms all that a page might import, in search of styles, and any page might import any
 * solver. What these files import late has no styles, so it is written in a way that Vite does not follow.
 */
export function lateImports(): Plugin {
  return {
    name: "puri:late-imports",
    // After Vite has turned each glob into its imports, and before it follows them.
    enforce: "post",
    applyToEnvironment: ({ config }) => config.consumer === "server",
    transform: {
      filter: { id: IMPORTERS },
      handler: (code) => ({
        code: code.replace(/\bimport\(("[^"]+")\)/g, "import(/* @vite-ignore */ String($1))"),
        map: null,
      }),
    },
  };
}
