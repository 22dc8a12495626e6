import { posix } from "node:path";
import { localized } from "../../core/messages.ts";

const SCAFFOLDING = {
  en: "part of the old site or repository, not a note",
  ko: "글이 아니라 예전 사이트나 저장소의 구성 파일입니다",
};
const JEKYLL_FOLDERS = /^(_(includes|layouts|sass|site|data|plugins|pages|tabs)|vendor)$/;
const PROJECT_FILES =
  /^((licen[cs]e|contributing|changelog|code_of_conduct)\.\w+|(robots|requirements|cmakelists)\.txt)$/i;
const JEKYLL_PAGES = /^(readme|index|404|about|tags|categories|archives?|search)\./i;
/** Beside `_posts/`, a name in capitals is one of the repository's own documents. */
const REPOSITORY_PAGES = /^[A-Z_]+\.md$/;
const SAMPLE_DATA = /^(sample_?)?(in|out)put[\w-]*\.txt$/i;
/**
 * With more notes than this, a top-level README is taken to describe the folder, and is skipped.
 */
const MANY_NOTES = 5;

export const isNoteName = (path: string): boolean => /\.(mdx?|markdown|html?|txt)$/i.test(path);

/** Why a folder is skipped, if it is. `beside` lists the entries of its parent. */
export function skippedFolder(name: string, beside: string[]): string | undefined {
  if (name.startsWith(".")) return localized({ en: "a hidden folder", ko: "숨김 폴더입니다" });
  const isJekyll = beside.includes("_config.yml") || beside.includes("_posts");
  if (/^(node_modules|__MACOSX)$/.test(name) || (isJekyll && JEKYLL_FOLDERS.test(name))) {
    return localized(SCAFFOLDING);
  }
  return undefined;
}

/** Given all of a source's paths, returns a function that says why a file is skipped, if it is. */
export function scaffolding(paths: string[]): (path: string) => string | undefined {
  const sites = [...new Set(paths.flatMap((path) => /^(.*\/)?(?=_posts\/)/.exec(path)?.[0] ?? []))];
  const notes = paths.filter(isNoteName);
  const hasCover = notes.length > MANY_NOTES || notes.some((path) => /.\/readme\.md$/i.test(path));
  return (path) => {
    const name = posix.basename(path);
    if (/(^|\/)_(posts|drafts)\//.test(path)) return undefined;
    if (SAMPLE_DATA.test(name))
      return localized({
        en: "a program's input or output",
        ko: "프로그램의 입력이나 출력 파일입니다",
      });
    const site = sites.findLast((folder) => path.startsWith(folder));
    const isPage =
      site !== undefined &&
      (/\.html?$/i.test(name) ||
        [JEKYLL_PAGES, REPOSITORY_PAGES].some((page) => page.test(path.slice(site.length))));
    const isCover = hasCover && /^readme\.md$/i.test(path);
    return isPage || isCover || PROJECT_FILES.test(name) ? localized(SCAFFOLDING) : undefined;
  };
}
