import { decoded } from "../markdown/published-url.ts";

/** The built site. Every path is from the output folder, unescaped and with forward slashes. */
export interface Built {
  base: string;
  files: ReadonlySet<string>;
  ids: ReadonlyMap<string, ReadonlySet<string>>;
}

export interface DeadLink {
  page: string;
  link: string;
  /** The path that it asks for, from the output folder. Nothing if it leads outside the base. */
  path?: string;
  /** Set when the file at `path` exists, and lacks this anchor. */
  anchor?: string;
}

const ORIGIN = "https://site.invalid";
/** These need no element: the top of the page, and a share link. */
const FREE_HASH = /^(top$|v\d+\.|$)/i;

export function urlOf(file: string, base: string): string {
  const path = file.replace(/(^|\/)index\.html$/, "$1");
  return base + path.split("/").map(encodeURIComponent).join("/");
}

export function deadLinks(page: string, links: Iterable<string>, built: Built): DeadLink[] {
  const from = ORIGIN + urlOf(page, built.base);
  const base = decoded(built.base);
  return [...links].flatMap((link): DeadLink[] => {
    const url = URL.parse(link, from);
    // Editors paste an image as a path on the author's disk, which a browser reads as a scheme.
    if (/^(file|[a-z]):$/.test(url?.protocol ?? "")) return [{ page, link }];
    if (url?.origin !== ORIGIN) return [];
    const whole = decoded(url.pathname);
    if (!`${whole}/`.startsWith(base)) return [{ page, link }];
    const path = whole.slice(base.length);
    const index = `${path}/index.html`.replace(/^\/|\/(?=\/index\.html$)/, "");
    const file = [path, index].find((candidate) => built.files.has(candidate));
    if (!file) return [{ page, link, path }];

    const ids = built.ids.get(file);
    const [hash] = url.hash.slice(1).split(":~:");
    const anchor = decoded(hash);
    if (!ids || FREE_HASH.test(hash) || ids.has(hash) || ids.has(anchor)) return [];
    return [{ page, link, path: file, anchor }];
  });
}
