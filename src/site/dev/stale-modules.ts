import type { EnvironmentModuleNode, Plugin, RunnableDevEnvironment } from "vite";

const versionOf = (module: EnvironmentModuleNode): string =>
  `${module.lastInvalidationTimestamp} ${module.lastHMRTimestamp}`;
const UNCHANGED = "0 0";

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
  /** The version of each changed module that the runner was last given. */
  const held = new WeakMap<EnvironmentModuleNode, string>();
  environment.fetchModule = async (url, importer, options) => {
    const result = await fetchModule(url, importer, options);
    // Only the runner gives options.
    if (!options) return result;
    const { id } =
      ("id" in result ? result : environment.runner.evaluatedModules.getModuleByUrl(url)) ?? {};
    const module = id && moduleGraph.getModuleById(id);
    if (!module || versionOf(module) === (held.get(module) ?? UNCHANGED)) return result;
    held.set(module, versionOf(module));
    // Asked again, since the save may have come during the first request.
    const fresh = await fetchModule(url, importer, { ...options, cached: false });
    return { ...fresh, invalidate: true };
  };
}
