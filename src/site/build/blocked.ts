// Tells an author what the content security policy will block, where it is written, and the fix.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { localized } from "../../core/messages.ts";
import { hostOf, isAllowed } from "../custom/hosts.ts";
import { filesIn } from "./files.ts";
import type { Restricted, Scan } from "./scan.ts";

export type Blocked = Restricted & { page: string };

export function isBlocked({ url }: Restricted, hosts: readonly string[]): boolean {
  return !isAllowed(hostOf(url ?? "") ?? "", hosts);
}

export function blockedIn(page: string, found: Scan, hosts: readonly string[]): Blocked[] {
  if (found.hasPolicy) return [];
  return found.restricted.filter((one) => isBlocked(one, hosts)).map((one) => ({ ...one, page }));
}

/** The cause and the fix. */
export function whyBlocked({ markup, url }: Restricted): string {
  const host = hostOf(url ?? "");
  return localized(
    host
      ? {
          en: `the content security policy blocks ${markup}, because ${host} is not an allowed host. If you trust it, add it in site.config.ts: allowedHosts: ["${host}"].`,
          ko: `허용한 호스트가 아니어서 콘텐츠 보안 정책이 ${markup} 부분을 차단합니다. 믿을 수 있는 곳이라면 site.config.ts에 추가하세요: allowedHosts: ["${host}"].`,
        }
      : {
          en: `the content security policy blocks ${markup}. Use a <script> or an <iframe> instead, or put it in an HTML file of your own in public/.`,
          ko: `콘텐츠 보안 정책이 ${markup} 부분을 차단합니다. <script>나 <iframe>으로 바꾸거나, HTML 파일을 따로 만들어 public/에 넣으세요.`,
        },
  );
}

/** One warning for each note that has the address. Where none has, it names the page. */
export function blockedWarnings(blocked: Blocked[], root: string): string[] {
  if (blocked.length === 0) return [];
  const sources = filesIn(join(root, "content"))
    .filter((name) => /\.mdx?$/.test(name))
    .map((name) => ({ name, text: readFileSync(join(root, "content", name), "utf8") }));
  return [...Map.groupBy(blocked, ({ markup }) => markup).values()].flatMap((same) => {
    const [{ url, page }] = same;
    // A query may be written with entities.
    const written = url && new RegExp(`(?:src|href)=\\{?["']?${escaped(url.split("&")[0])}`, "i");
    const places = sources.flatMap(({ name, text }) => {
      const at = written ? text.search(written) : -1;
      return at < 0 ? [] : `content/${name}:${text.slice(0, at).split("\n").length}`;
    });
    const pages = url ? [page] : [...new Set(same.map((one) => one.page))];
    return (places.length > 0 ? places : pages).map((place) => `${place}: ${whyBlocked(same[0])}`);
  });
}

const escaped = (text: string): string => text.replace(/\W/g, "\\$&");
