import type { VitePlugin } from "../../problems/vite-plugin.ts";

/** What the page, the worker and every solver use. As files of their own they compress badly. */
const SHARED =
  /src[\\/](core[\\/](edit|figure|format|generate|mistakes|parse|print|problem|random|references|sizes|steps|timeline)|figures[\\/]mistakes-figure|problems[\\/]loader)\.ts$/;

/**
 * The playground and what starts it, with the parser and Preact. They touch no DOM as they load,
 * so the worker can share their file.
 */
const PLAYGROUND =
  /src[\\/]ui[\\/](page[\\/](folder|island|session|start)|scenes[\\/]Pressable)\.tsx?$/;

/** What the scripts of any page use. They must stay out of the core, which a plain note never loads. */
const PAGE = /preload-helper|src[\\/](core[\\/]text|ui[\\/]storage|site[\\/]marks[\\/]marks)\.ts$/;

/** What every format with more than numbers, lists and grids needs to be read and edited. */
const PARTS = /src[\\/]ui[\\/]input[\\/]editors[\\/](Parts|item-edits|sheet)\.tsx?$/;

/**
 * The kinds of part and of value that only some formats have, with their editors. Left to the next
 * group, the first solver to use one would hold it, and other notes would download that solver.
 */
const KINDS = /src[\\/]core[\\/](formats[\\/]|graph\.ts|stock-shapes)/;

/** What answers a note's input. These small files are always loaded together. */
const SOLVER = /solvers[\\/]([^\\/]+)[\\/](problem|solve|fast)\.ts(\?folder)?$/;

const groups = [
  { name: "page", test: PAGE },
  { name: "core", test: (id: string) => SHARED.test(id) || PLAYGROUND.test(id) },
  // Views and editors both use it, and neither should bring the other.
  { name: "link-sheet", test: /link-sheet\.ts$/ },
  { name: "parts", test: PARTS },
  { name: "kinds", test: KINDS, entriesAware: true },
  { name: (id: string) => SOLVER.exec(id)?.[1] },
];

const build = {
  // Vite's preloading touches `document`, which a worker does not have.
  modulePreload: false,
  rolldownOptions: {
    treeshake: {
      moduleSideEffects: [
        { test: /src[\\/](authoring\.ts$|figures[\\/]|core[\\/]formats[\\/])/, sideEffects: false },
      ],
    },
    output: { codeSplitting: { groups } },
  },
};

/**
 * Takes bytes off every note. Nothing is preloaded, so a module that is fetched on demand must
 * import its styles as text (`?inline`).
 */
export function leanBundle(): VitePlugin {
  return {
    name: "puri:lean-bundle",
    enforce: "pre",
    configEnvironment: (name) => (name === "client" ? { build } : null),
    load: {
      filter: { id: /^\0vite\/preload-helper\.js$/ },
      handler() {
        if (this.environment.name !== "client") return;
        return "export const __vitePreload = (load) => load();";
      },
    },
  };
}

/** Leaves a fault's name and details for the console. The development server keeps its words. */
export function withoutAuthorFaults(): VitePlugin {
  return {
    name: "puri:author-faults",
    apply: "build",
    enforce: "pre",
    applyToEnvironment: ({ config }) => config.consumer === "client",
    load: {
      filter: { id: /src[\\/]core[\\/]author-faults\.ts$/ },
      handler: () => "export const authorFault = (...fault) => JSON.stringify(fault);",
    },
  };
}
