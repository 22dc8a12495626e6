import type { ElementContent } from "hast";
import { localized } from "../../../core/messages.ts";
import { type ConversionContext, quoted } from "../context.ts";
import { element, text } from "./tree.ts";

const UNSAFE = /^(javascript|vbscript|data|blob):/i;

function isUnsafe(target: string): boolean {
  return UNSAFE.test(target.replace(/[\s\p{C}]/gu, ""));
}

/** `target` as an absolute URL, if it points to another site. */
function remote(target: string): string | undefined {
  const url = target.replace(/^\/\//, "https://").replace(/^www\./i, "https://$&");
  if (!/^(https?:\/\/|ftp:\/\/|mailto:|tel:)/i.test(url) || !URL.canParse(url)) return undefined;
  return url
    .replace(/^\w+/, (scheme) => scheme.toLowerCase())
    .replace(/[\s<>|\\`]|%(?![\da-f]{2})/gi, encodeURIComponent);
}

/** A link to the new location of `target`, or only its label if there is none. */
export function link(
  target: string,
  label: ElementContent[],
  title: string,
  context: ConversionContext,
): ElementContent[] {
  if (isUnsafe(target)) {
    context.warnings.add(
      localized({
        en: "A link that could run a script was removed. Its words were kept.",
        ko: "스크립트를 실행할 수 있는 링크를 지우고 글자만 남겼습니다.",
      }),
    );
    return label;
  }
  if (!target) return label;
  const words = label.length > 0 ? label : [text(target)];
  if (target.startsWith("#")) return [element("a", words, { href: target })];
  // A dead anchor fails the build, so a fragment is kept only if `references` confirms it.
  const { references } = context;
  const [path] = target.split("#");
  const href =
    references.link(target) ??
    (path === target ? undefined : references.link(path)) ??
    remote(target);
  if (href) return [element("a", words, { href, title: title || undefined })];
  context.warnings.add(
    localized({
      en: `The link to ${quoted(target)} leads nowhere. Its words were kept.`,
      ko: `${quoted(target)} 링크는 가리키는 곳이 없어 글자만 남겼습니다.`,
    }),
  );
  return words;
}

export function image(
  target: string,
  alt: string,
  title: string,
  context: ConversionContext,
): ElementContent[] {
  const [start, kind] = /^data:image\/(\w+)[^,]*;base64,/i.exec(target) ?? [];
  const saved = start && context.references.embedded?.(kind, target.slice(start.length));
  if (saved) return [element("img", [], { src: saved, alt, title: title || undefined })];
  if (isUnsafe(target) || !target) {
    context.warnings.add(
      localized({
        en: "An image with no file of its own was left out.",
        ko: "파일이 따로 없는 이미지를 뺐습니다.",
      }),
    );
    return [text(alt)];
  }
  const local = context.references.image(target);
  const src = local ?? remote(target) ?? remote(context.references.hostedImage?.(target) ?? "");
  if (local || (src?.startsWith("http") && isDecodable(src))) {
    if (!local) context.remoteImages++;
    return [element("img", [], { src, alt, title: title || undefined })];
  }
  if (src) return link(src, alt ? [text(alt)] : [], title, context);
  context.warnings.add(
    localized({
      en: `The image ${quoted(target)} was not found. Its name was kept.`,
      ko: `${quoted(target)} 이미지를 찾지 못해 이름만 남겼습니다.`,
    }),
  );
  const name = alt.replace(/\|\d+(x\d+)?$/, "");
  return [text(`[${name && name !== target ? `${name}: ` : ""}${target}]`)];
}

/** Astro decodes each image's address, and stops at one that is not UTF-8. */
function isDecodable(url: string): boolean {
  try {
    return Boolean(decodeURI(url));
  } catch {
    return false;
  }
}

/** A video, a frame or a gist, as a link to it. */
export function embed(target: string, label: string, context: ConversionContext): ElementContent[] {
  const page = target
    .replace(
      /^(?:https?:)?\/\/www\.youtube(?:-nocookie)?\.com\/embed\/([\w-]+).*/,
      "https://www.youtube.com/watch?v=$1",
    )
    .replace(/^(https:\/\/gist\.github\.com\/[^?]*)\.js\b/, "$1");
  return [text(" "), ...link(page, label ? [text(label)] : [], "", context), text(" ")];
}
