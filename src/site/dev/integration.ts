import type { AstroIntegration } from "astro";

/** Adds the pages that exist only under `astro dev`. */
export function devPages(): AstroIntegration {
  return {
    name: "puri:dev-pages",
    hooks: {
      "astro:config:setup": ({ command, injectRoute }) => {
        if (command !== "dev") return;
        injectRoute({ pattern: "/dev/scenes", entrypoint: "./src/site/dev/Scenes.astro" });
      },
    },
  };
}
