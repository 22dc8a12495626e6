import { join } from "node:path";

const PROJECT = join(import.meta.dirname, "../../..");
/** Puri's own folders that no page is made of. Watching them would slow each start in a checkout. */
const FOLDERS = [
  ...["bench", "docs", "scripts", "templates", "tests", "src/cli", "src/import"],
  ...["src/java/programs", "src/figures/trace/programs"],
];

/** Makes a test of whether the development server can ignore a path. */
export function unwatched(root: string): (path: string) => boolean {
  const folders = new Set([join(root, ".cache"), ...FOLDERS.map((name) => join(PROJECT, name))]);
  return (path) => folders.has(path) || /\.(test|fixture)\.tsx?$/.test(path);
}
