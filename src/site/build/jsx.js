/** Vite reads no tsconfig.json for a file in node_modules, where a site has the engine. */
export const JSX = /** @type {const} */ ({ runtime: "automatic", importSource: "preact" });
