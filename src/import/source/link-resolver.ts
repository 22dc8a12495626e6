import { posix } from "node:path";
import { localized } from "../../core/messages.ts";
import { decoded } from "../../site/markdown/published-url.ts";
import { readText } from "./read.ts";
import { isNoteName } from "./scaffolding.ts";
import type { InputFile, Source } from "./walk.ts";

/** The note that holds a link. */
export interface LinkOrigin {
  path: string;
  /** The folder from which its front matter says that its images are named. */
  mediaFolder?: string;
  warn(warning: string): void;
}

/** Each takes a target as written, without its `#` part. */
export interface LinkResolver {
  note(target: string, from: LinkOrigin): InputFile | undefined;
  image(target: string, from: LinkOrigin): InputFile | undefined;
  /** The image's address on the host that `_config.yml` or the media folder names, if any. */
  hostedImage(target: string, from: LinkOrigin): string | undefined;
}

const REMOTE = /^(https?:)?\/\/([^/]+)/i;
const fold = (path: string): string => path.normalize("NFC").toLowerCase();
const withoutExtension = (path: string): string =>
  isNoteName(path) ? path.replace(/\.\w+$/, "") : path;
/** Jekyll drops a post's date and punctuation from its URL. */
const permalinkKey = (path: string): string =>
  fold(withoutExtension(posix.basename(path)))
    .replace(/^\d{4}-\d\d?-\d\d?-/, "")
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Resolves links only to files that `walk` found, so no link can lead outside the source. */
export function createLinkResolver(
  source: Source,
  notes: { source: InputFile; aliases: string[] }[],
): LinkResolver {
  const exact = new Map(source.files.map((file) => [file.path, file]));
  const byName = Map.groupBy(source.files, ({ path }) =>
    fold(withoutExtension(posix.basename(path))),
  );
  const posts = Map.groupBy(
    source.notes.filter(({ path }) => /(^|\/)\d{4}-\d\d?-\d\d?-[^/]+$/.test(path)),
    ({ path }) => permalinkKey(path),
  );
  const byAlias = Map.groupBy(
    notes.flatMap(({ source: file, aliases }) => aliases.map((alias) => ({ alias, file }))),
    ({ alias }) => fold(alias),
  );
  const sites = source.files.filter(({ path }) => /(^|\/)_config\.yml$/.test(path)).map(readSite);
  const ownHosts = sites.map(({ host }) => host);

  /** The files whose paths end in `tail`, which is how wiki links and root paths resolve. */
  function endingIn(tail: string, accepts: (path: string) => boolean): InputFile[] {
    const wanted = `/${fold(withoutExtension(tail))}`;
    return (byName.get(posix.basename(wanted)) ?? []).filter(
      ({ path }) => accepts(path) && `/${fold(withoutExtension(path))}`.endsWith(wanted),
    );
  }

  function find(
    target: string,
    from: LinkOrigin,
    accepts: (path: string) => boolean,
  ): InputFile | undefined {
    const [address, , host] = REMOTE.exec(target) ?? [""];
    if (address && !ownHosts.includes(host?.toLowerCase())) return undefined;
    const written = target.slice(address.length).replaceAll("\\", "/");
    for (const form of new Set([
      decoded(written),
      written,
      decoded(written.replace(/\?.*/s, "")),
    ])) {
      const path = form.normalize("NFC").trim();
      const isRooted = path.startsWith("/");
      const whole = posix.join(isRooted ? "." : posix.dirname(from.path), path).replace(/\/$/, "");
      if (whole.startsWith("../")) continue;
      const tail = path.replace(/^(\.?\/)+/, "");
      const found =
        ["", ".md", "/README.md", "/index.md"]
          .map((rest) => exact.get(whole + rest) ?? source.lookUp(whole + rest))
          .find((file) => file && accepts(file.path)) ??
        nearest(endingIn(path.startsWith("../") ? whole : tail, accepts), target, from) ??
        // The first part of a root path may be the old site's base.
        (isRooted && /\/.+\//.test(tail)
          ? nearest(endingIn(tail.replace(/^[^/]+\//, ""), accepts), target, from)
          : undefined);
      if (found) return found;
    }
    return undefined;
  }

  function post(target: string): InputFile | undefined {
    const host = REMOTE.exec(target)?.[2].toLowerCase();
    if (host ? !ownHosts.includes(host) : !target.startsWith("/")) return undefined;
    if (target.includes("#")) return undefined;
    const path = decoded(target.replace(REMOTE, "").replace(/\?.*/s, ""));
    const named = posts.get(permalinkKey(path)) ?? [];
    const day = /\d{4}\/\d\d\/\d\d/.exec(path)?.[0].replaceAll("/", "-");
    return named.length === 1 ? named[0] : named.find((file) => day && file.path.includes(day));
  }

  function aliased(target: string, from: LinkOrigin): InputFile | undefined {
    const files = (byAlias.get(fold(target)) ?? []).map(({ file }) => file);
    return nearest([...new Set(files)], target, from);
  }

  function image(target: string, from: LinkOrigin): InputFile | undefined {
    const isImage = (path: string): boolean => !isNoteName(path);
    if (!from.mediaFolder || REMOTE.test(target)) return find(target, from, isImage);
    // A bare name that is not in the post's own folder must not find another post's image.
    const isBeside = (path: string): boolean =>
      isImage(path) && posix.dirname(path) === posix.dirname(from.path);
    return (
      find(joinUrl(from.mediaFolder, target), from, isImage) ??
      find(target, from, /^(\.\/)?[^/]*$/.test(target) ? isBeside : isImage)
    );
  }

  function hostedImage(target: string, { path, mediaFolder = "" }: LinkOrigin): string | undefined {
    if (REMOTE.test(mediaFolder)) return joinUrl(mediaFolder, target);
    const cdn = sites.findLast(({ folder }) => path.startsWith(folder))?.cdn;
    return cdn && joinUrl(cdn, mediaFolder, target);
  }

  return {
    note: (target, from) => find(target, from, isNoteName) ?? post(target) ?? aliased(target, from),
    image,
    hostedImage,
  };
}

const joinUrl = (...parts: string[]): string =>
  parts
    .filter(Boolean)
    .reduce((url, part) => `${url.replace(/\/$/, "")}/${part.replace(/^\.?\//, "")}`);

/**
 * The nearest of the files that a name could mean, with a warning if there are several. Of images
 * that are equally near none is chosen, since a wrong picture is worse than a missing one.
 */
function nearest(files: InputFile[], name: string, from: LinkOrigin): InputFile | undefined {
  if (files.length < 2) return files[0];
  const distance = ({ path }: InputFile): number =>
    posix.relative(`/${posix.dirname(from.path)}`, `/${path}`).split("/").length;
  const [first, second] = files.toSorted((a, b) => distance(a) - distance(b));
  const isTie = !isNoteName(first.path) && distance(first) === distance(second);
  const more = files.length - 2;
  const choice = isTie
    ? { en: "Copy the right one beside the note.", ko: "맞는 파일을 노트 옆에 복사하세요." }
    : { en: "The first was taken.", ko: "첫 번째 파일을 골랐습니다." };
  from.warn(
    localized({
      en: `"${name}" could be ${first.path} or ${second.path}${more ? `, or ${more} more` : ""}. ${choice.en}`,
      ko: `"${name}"에 해당하는 파일이 여러 개입니다: ${first.path}, ${second.path}${more ? ` 외 ${more}개` : ""}. ${choice.ko}`,
    }),
  );
  return isTie ? undefined : first;
}

/** What a Jekyll site's `_config.yml` says of its addresses. */
function readSite(config: InputFile): { folder: string; host?: string; cdn?: string } {
  const folder = config.path.replace(/[^/]*$/, "");
  try {
    const text = readText(config);
    const urlOf = (keys: string): string | undefined =>
      new RegExp(`^(?:${keys})[ \\t]*:[ \\t]*["']?(https?://[^\\s"']+)`, "m").exec(text)?.[1];
    return { folder, host: URL.parse(urlOf("url") ?? "")?.host, cdn: urlOf("cdn|img_cdn") };
  } catch {
    // Links to the old site then stay as they were written.
    return { folder };
  }
}
