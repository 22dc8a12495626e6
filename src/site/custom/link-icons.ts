import { createRequire } from "node:module";

/** The names in Simple Icons of the usual places, by domain. */
export const PLACES: Record<string, string> = {
  "github.com": "github",
  "gitlab.com": "gitlab",
  "codeberg.org": "codeberg",
  "velog.io": "velog",
  "tistory.com": "tistory",
  "naver.com": "naver",
  "kakao.com": "kakaotalk",
  "notion.so": "notion",
  "notion.site": "notion",
  "medium.com": "medium",
  "dev.to": "devdotto",
  "linkedin.com": "linkedin",
  "x.com": "x",
  "twitter.com": "x",
  "bsky.app": "bluesky",
  "mastodon.social": "mastodon",
  "threads.com": "threads",
  "threads.net": "threads",
  "instagram.com": "instagram",
  "facebook.com": "facebook",
  "youtube.com": "youtube",
  "youtu.be": "youtube",
  "discord.com": "discord",
  "discord.gg": "discord",
  "t.me": "telegram",
  "stackoverflow.com": "stackoverflow",
  "leetcode.com": "leetcode",
  "codeforces.com": "codeforces",
  "hackerrank.com": "hackerrank",
  "kaggle.com": "kaggle",
};

const outline = (path: string): string =>
  `<path d="${path}" fill="none" stroke="currentColor" stroke-width="2.2" stroke-linejoin="round"/>`;
const ENVELOPE = outline("M1.5 4h21v16h-21zM1.5 5 12 13.5 22.5 5");
const GLOBE = outline(
  "M12 1.5a10.5 10.5 0 0 0 0 21 10.5 10.5 0 0 0 0-21c-6 6-6 15 0 21 6-6 6-15 0-21zM1.5 12h21",
);

/** The inside of a 24 × 24 SVG for a link. A page of the site itself has none. */
export function iconOf(link: string, root: URL): string | undefined {
  if (link.startsWith("mailto:")) return ENVELOPE;
  const host = URL.parse(link)?.hostname;
  if (!host) return undefined;
  const name = PLACES[host.split(".").slice(-2).join(".")];
  if (!name) return GLOBE;
  // This module is bundled into the site's output, from where the engine's packages may not be seen.
  const engine = createRequire(new URL("package.json", root)).resolve("puri-notes/package.json");
  return createRequire(engine)("@iconify-json/simple-icons/icons.json").icons[name].body;
}
