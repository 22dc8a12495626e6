import type { EnvironmentModuleNode, Plugin, RunnableDevEnvironment } from "vite";

const versionOf = (module: EnvironmentModuleNode): string =>
  `${module.lastInvalidationTimestamp} ${module.lastHMRTimestamp}`;

/**
 * Vite runs a changed module again only if its runner is the first to ask for it. Astro's search for
 * styles may ask first, when a save comes while a page is being made, and the old module would stay.
 */
export function staleModules(): Plugin {
  return {
    name: "puri:stale-modules",
    configureServer({ environments }) {
      for (const environment of Object.values(environments)) {
        if ("runner" in environment) checkVersions(environment as RunnableDevEnvironment);
      }
    },
  };
}

function checkVersions(environment: RunnableDevEnvironment): void {
  const { moduleGraph } = environment;
  const fetchModule = environment.fetchModule.bind(environment);
  /** The version of each module when the runner last asked for it. */
  const held = new WeakMap<EnvironmentModuleNode, string>();
  environment.fetchModule = async (url, importer, options) => {
    // Only the runner gives options.
    if (!options) return fetchModule(url, importer);
    const id = environment.runner.evaluatedModules.getModuleByUrl(url)?.id;
    const known = id && moduleGraph.getModuleById(id);
    if (known && held.get(known) !== versionOf(known)) {
      held.set(known, versionOf(known));
      moduleGraph.updateModuleTransformResult(known, null);
    }
    const result = await fetchModule(url, importer, options);
    const fetched = !known && "id" in result && moduleGraph.getModuleById(result.id);
    if (fetched) held.set(fetched, versionOf(fetched));
    return result;
  };
}
