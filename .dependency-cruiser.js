/** A folder of `src/` imports only from those before it. */
const LAYERS =
  "core java runtime languages problems judge figures ui site import infer check cli".split(" ");
/** Entry files, which may import any folder. */
const ENTRIES = "entries";
const TEST = "\\.(test|spec|fixture)\\.tsx?$";
/** A program for a judge, which reads its input with Node's modules. */
const PROGRAM = "^solvers/[^/]+/(main\\.ts|[^/]+\\.js)$";

const layers = LAYERS.map((name, at) => ({
  name: `${name}-imports-only-earlier-folders`,
  from: { path: `^src/${name}/`, pathNot: TEST },
  to: { path: "^src/", pathNot: `^src/(${LAYERS.slice(0, at + 1).join("|")})/` },
}));

const rules = [
  ...layers,
  {
    name: "every-folder-has-a-place-in-the-order",
    from: {},
    to: { path: "^src/[^/]+/", pathNot: `^src/(${[...LAYERS, ENTRIES].join("|")})/` },
  },
  {
    name: "the-engine-stands-alone",
    from: { path: "^src/", pathNot: TEST },
    to: { path: "^(bench|content|scripts|solvers|tests)/|^site\\.config\\.ts$" },
  },
  {
    name: "core-and-figures-need-no-node",
    from: { path: "^src/(core|java|judge|figures)/", pathNot: TEST },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "core-and-figures-need-no-astro-or-preact",
    from: { path: "^src/(core|java|judge|figures)/", pathNot: TEST },
    to: { path: "node_modules/(astro|@astrojs|preact)" },
  },
  {
    name: "a-solver-imports-puri-notes-and-its-own-files",
    from: { path: "^((?:solvers/[^/]+|templates/solver)/)", pathNot: [TEST, PROGRAM] },
    to: { pathNot: ["^$1", "^src/authoring\\.ts$"] },
  },
];

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
