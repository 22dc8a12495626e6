import { globSync } from "node:fs";
import type { VitePlugin } from "../../problems/vite-plugin.ts";

/** Vite bundles the judge's panel whether or not a page has it. With no solver folder, none can. */
export function withoutUnusedPanel(root: string): VitePlugin {
  return {
    name: "puri:unused-panel",
    apply: "build",
    enforce: "pre",
    load: {
      filter: { id: /\/ui\/judge\/entry\.ts\?worker&url$/ },
      handler: () =>
        globSync("solvers/*/problem.ts", { cwd: root }).length > 0
          ? undefined
          : 'export default "";',
    },
  };
}
