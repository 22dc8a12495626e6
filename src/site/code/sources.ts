import { type FolderSources, folderSources, type TextFile } from "../../problems/sources.ts";

// Read through Vite and not from disk, so that saving a solver refreshes its pages in development.
// Vite takes only literal patterns, so these repeat `SOURCE_ENDINGS`.
const texts = import.meta.glob<string>(
  ["/solvers/**/*.{ts,java,py,cpp,js,diff}", "!**/*.test.ts"],
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);
const stockTexts = import.meta.glob<string>(
  ["../../figures/**/*.{ts,java,py,cpp,js}", "!**/*.test.ts", "!**/figures/trace/**"],
  { query: "?raw", import: "default", eager: true, exhaustive: true },
);

const asFiles = (found: Record<string, string>): TextFile[] =>
  Object.entries(found).map(([path, text]) => ({ path: path.replace(/^[./]+/, ""), text }));
const [files, stock] = [texts, stockTexts].map(asFiles);

/** The folders of `solvers/` that hold a problem. */
export const solverSlugs: string[] = files.flatMap(
  ({ path }) => /^solvers\/([^_/][^/]*)\/problem\.ts$/.exec(path)?.[1] ?? [],
);

export function folderOf(slug: string, reference?: string): FolderSources {
  return { ...folderSources(slug, files, stock), reference };
}
