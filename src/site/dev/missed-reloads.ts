import type { Plugin } from "vite";

/** The author's files, and Astro's record of the notes. */
const WATCHED = /[\\/](content|solvers|\.astro)[\\/]/;

/**
 * A page that is loading hears no order to reload, so the second of two quick changes is lost: `puri
 * new` makes two, as does a formatter. This repeats the order once the page is listening.
 */
export function missedReloads(): Plugin {
  return {
    name: "puri:missed-reloads",
    configureServer({ config, environments, middlewares, watcher, ws }) {
      let isBehind = false;
      watcher.on("all", (_, path) => {
        if (WATCHED.test(path.slice(config.root.length))) isBehind = true;
      });
      middlewares.use(({ headers }, _, next) => {
        if (headers.accept?.startsWith("text/html")) {
          isBehind = false;
          // Astro may have kept routes that it was still listing when a note arrived.
          for (const { hot, config } of Object.values(environments)) {
            if (config.consumer === "server") hot.send("astro:content-changed", {});
          }
        }
        next();
      });
      ws.on("connection", () => {
        if (!isBehind) return;
        isBehind = false;
        ws.send({ type: "full-reload" });
      });
    },
  };
}
