// Importing this lets Node load solver folders and `site.config.ts` as Vite does.
import { registerHooks } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { editedModule, MAY_BE_EDITED } from "./edits/modules.ts";
import { releasedImport } from "./released-imports.ts";

registerHooks({
  resolve(specifier, context, next) {
    if (!specifier.endsWith(".ts")) return next(specifier, context);
    const { parentURL } = context;
    const file =
      parentURL?.startsWith("file:") && releasedImport(specifier, fileURLToPath(parentURL));
    return next(file ? pathToFileURL(file).href : specifier, context);
  },
  load(url, context, next) {
    const module =
      MAY_BE_EDITED.test(url) &&
      url.startsWith("file:") &&
      editedModule(fileURLToPath(url), new URL(url).search);
    if (!module) return next(url, context);
    return { format: "module", source: module.source, shortCircuit: true };
  },
});
