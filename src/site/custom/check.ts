// What the schema cannot see: whether the config's files are there, and what its tags and sheets load.
import { relative } from "node:path";
import type { RootContent } from "hast";
import { fromHtml } from "hast-util-from-html";
import { localized } from "../../core/messages.ts";
import { isBlocked, whyBlocked } from "../build/blocked.ts";
import { slashed } from "../build/files.ts";
import { type Restricted, scan } from "../build/scan.ts";
import type { Site } from "../config.ts";
import { readUtf8 } from "../files.ts";
import { hostsOf } from "./hosts.ts";
import { readLogo } from "./logo.ts";
import { ownFile } from "./own-files.ts";
import { byTheme, listOf } from "./settings.ts";

const HEAD_TAGS = ["meta", "link", "script", "style", "noscript"];
const IMPORT = /@import\s*(?:url\(\s*)?["']?((?:https?:)?\/\/[^\s"')]+)/gi;
const SOURCE = /url\(\s*["']?((?:https?:)?\/\/[^\s"')]+)/gi;

/** The sheets and fonts that some CSS loads from other hosts. Images may come from anywhere. */
function remoteIn(written: string): Restricted[] {
  const css = written.replace(/\/\*.*?\*\//gs, "");
  const faces = css.match(/@font-face[^}]*/gi)?.join("") ?? "";
  return [...css.matchAll(IMPORT), ...faces.matchAll(SOURCE)].map(([, url]) => ({
    markup: url,
    url,
  }));
}

function missing(key: string, written: string): string {
  return localized({
    en: `${key} names "${written}", but there is no such file in the site's folder or in public/. Put the file there, or correct the path.`,
    ko: `${key}에 적은 "${written}" 파일이 사이트 폴더에도 public/에도 없습니다. 파일을 그곳에 두거나 경로를 고치세요.`,
  });
}

async function logoErrors(written: string, root: string): Promise<string[]> {
  const file = ownFile(root, written);
  if (!file) return [missing("logo", written)];
  return readLogo(file).then(
    () => [],
    () => [
      localized({
        en: `logo names "${written}", which cannot be read as an image. Export it again as SVG or PNG.`,
        ko: `logo에 적은 "${written}" 파일을 이미지로 읽을 수 없습니다. SVG나 PNG로 다시 저장하세요.`,
      }),
    ],
  );
}

function cssErrors(written: string, root: string, hosts: string[]): string[] {
  const file = ownFile(root, written);
  if (!file) return [missing("customCss", written)];
  const name = slashed(relative(root, file));
  return remoteIn(readUtf8(file, name))
    .filter((one) => isBlocked(one, hosts))
    .map((one) => `customCss, ${name}: ${whyBlocked(one)}`);
}

function belongsInHead(node: RootContent): boolean {
  if (node.type === "text") return node.value.trim() === "";
  return node.type === "comment" || (node.type === "element" && HEAD_TAGS.includes(node.tagName));
}

function headErrors(html: string, hosts: string[]): string[] {
  // A tag that is left open would take the rest of the page, as it takes this last one.
  const nodes = fromHtml(`${html}<hr>`, { fragment: true }).children;
  const last = nodes.pop();
  const shown = JSON.stringify(html.trim().slice(0, 80));
  if (last?.type !== "element" || last.tagName !== "hr") {
    return [
      localized({
        en: `head has a tag that is not closed, in ${shown}. Add its closing quote, > or end tag.`,
        ko: `head에 닫히지 않은 태그가 있습니다: ${shown}. 닫는 따옴표나 >, 닫는 태그를 넣으세요.`,
      }),
    ];
  }
  if (!nodes.every(belongsInHead)) {
    const tags = HEAD_TAGS.map((tag) => `<${tag}>`).join(", ");
    return [
      localized({
        en: `head takes only ${tags}, but ${shown} holds something else. Remove that part.`,
        ko: `head에는 ${tags} 태그만 쓸 수 있는데, 다른 내용이 있습니다: ${shown}. 그 부분을 지우세요.`,
      }),
    ];
  }
  const styles = html.match(/<style.*?<\/style/gis) ?? [];
  return [...scan(html).restricted, ...styles.flatMap(remoteIn)]
    .filter((one) => isBlocked(one, hosts))
    .map((one) => `head: ${whyBlocked(one)}`);
}

export async function customErrors(site: Site, root: string): Promise<string[]> {
  const hosts = hostsOf([...(site.allowedHosts ?? []), site.url]);
  const logos = new Set(site.logo ? Object.values(byTheme(site.logo)) : []);
  return [
    ...(await Promise.all([...logos].map((logo) => logoErrors(logo, root)))).flat(),
    ...listOf(site.customCss).flatMap((sheet) => cssErrors(sheet, root, hosts)),
    ...listOf(site.head).flatMap((html) => headErrors(html, hosts)),
  ];
}
