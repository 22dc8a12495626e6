// Under Astro the engine is loaded through Oxc, which Vite has brought along. It reads JSX, which Node
// does not, and is quicker. It moves lines, so an author's files are left to Node.
import { readFileSync } from "node:fs";
import { registerHooks } from "node:module";
import { fileURLToPath } from "node:url";
import { transformSync } from "rolldown/utils";
import { JSX } from "../site/build/jsx.js";

const engine = new URL("..", import.meta.url).href;
const OPTIONS = { jsx: JSX, typescript: { onlyRemoveTypeImports: true }, tsconfig: false };

registerHooks({
  load(url, context, next) {
    if (!url.startsWith(engine) || !/\.tsx?$/.test(url)) return next(url, context);
    const file = fileURLToPath(url);
    const { code, errors } = transformSync(file, readFileSync(file, "utf8"), OPTIONS);
    if (errors.length > 0) throw errors[0];
    return { format: "module", source: code, shortCircuit: true };
  },
});
