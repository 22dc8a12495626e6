import type { FolderTexts } from "./program.ts";

/** A folder's programs as text, each fetched when it is asked for. */
export function bundledPrograms(slug: string): FolderTexts {
  const texts = import.meta.glob<string>(["/solvers/*/*.{java,py,js}", "/solvers/*/main.ts"], {
    query: "?raw",
    import: "default",
  });
  return { slug, text: (file) => texts[`/solvers/${slug}/${file}`]?.() };
}
