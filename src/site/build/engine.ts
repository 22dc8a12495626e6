import { join } from "node:path";
import { slashed } from "./files.ts";

/** The engine's `src` folder, spelt as Vite spells paths. Only for code that Node loads unbundled. */
export const ENGINE = slashed(join(import.meta.dirname, "../.."));
