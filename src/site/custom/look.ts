// The site's logo and accent, worked out once for all its pages.
import { root } from "astro:config/server";
import { fileURLToPath } from "node:url";
import site from "virtual:puri/site";
import { perBuild } from "../content/per-build.ts";
import tokens from "../styles/tokens.css?raw";
import { accentToken } from "./accent.ts";
import { type Logo, readLogo } from "./logo.ts";
import { ownFile } from "./own-files.ts";
import { byTheme } from "./settings.ts";

/** Empty if the site has no accent of its own. */
export const accent: string = site.accent ? accentToken(byTheme(site.accent), tokens) : "";

/** None, one for both themes, or the light theme's and the dark theme's. */
export const logos: () => Promise<Logo[]> = perBuild(() => {
  const { light, dark } = byTheme(site.logo ?? "");
  const paths = site.logo ? [...new Set([light, dark])] : [];
  // A missing file stops a build. The development server reports it, and keeps running.
  const files = paths.flatMap((path) => ownFile(fileURLToPath(root), path) ?? []);
  return Promise.all(files.map(readLogo));
});
