import {
  type ListedLanguage,
  listedAs,
  listedLanguages,
  programNames,
  solverLanguage,
} from "../languages/registry.ts";
import type { SourceFile } from "./cut.ts";
import { type Edit, parseEdits } from "./edits/parse.ts";

export interface TextFile {
  /** From the site's root, as errors show it. */
  path: string;
  text: string;
}

/** All that one problem's listings and programs are made from, in every language. */
export interface FolderSources {
  /** From the site's root, with no slash at the end. */
  path: string;
  own: readonly SourceFile[];
  /** The site's `solvers/_common`, which sites made by release 0.1 have. */
  shared: readonly SourceFile[];
  /** The listings of the stock figures. */
  stock: readonly SourceFile[];
  edits: ReadonlyMap<string, Edit>;
  /** The problem's `reference`, which is its language's whole program under any name. */
  reference?: string;
}

function codeIn(files: readonly TextFile[]): SourceFile[] {
  return files.flatMap((file) => {
    const language = listedAs(file.path.slice(file.path.lastIndexOf(".") + 1));
    return language && !file.path.endsWith(".test.ts") ? { ...file, language } : [];
  });
}

/** Picks one folder's sources out of the files of `solvers/`. */
export function folderSources(
  slug: string,
  files: readonly TextFile[],
  stock: readonly TextFile[],
): FolderSources {
  const path = `solvers/${slug}`;
  const under = (folder: string) => files.filter((file) => file.path.startsWith(`${folder}/`));
  return {
    path,
    own: codeIn(under(path)),
    shared: codeIn(under("solvers/_common")),
    stock: codeIn(stock),
    edits: parseEdits(
      under(path).filter((file) => /^\/[^/]+\.diff$/.test(file.path.slice(path.length))),
    ),
  };
}

/** The endings of the files that listings and programs are made from, as `ts,java,…,diff`. */
export const SOURCE_ENDINGS = [
  ...listedLanguages.map(({ listing }) => listing.extension),
  "diff",
].join();

export function programFile(
  folder: FolderSources,
  language: ListedLanguage,
): SourceFile | undefined {
  const named = (name?: string): SourceFile | undefined =>
    folder.own.find((file) => file.path === `${folder.path}/${name}` && file.language === language);
  return [...programNames(language), folder.reference].map(named).find(Boolean);
}

/** The language that has every region: that of `solve.ts`, or else of the reference. */
export function firstLanguage(folder: FolderSources): ListedLanguage {
  const reference = folder.own.find(({ path }) => path === `${folder.path}/${folder.reference}`);
  return (!programFile(folder, solverLanguage) && reference?.language) || solverLanguage;
}
