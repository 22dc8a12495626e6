import type { FolderModules } from "../../problems/loader.ts";

/** A solver folder as its page names it. `url` is that of a module made by `folder-chunks.ts`. */
export interface FolderAddress {
  solver: string;
  url: string;
}

export async function openFolder({ solver: slug, url }: FolderAddress): Promise<FolderModules> {
  const { files } = await import(/* @vite-ignore */ url);
  return { slug, import: (file) => files[file]?.() };
}
