import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.ts";
import { ensure, browser as needsBrowser } from "../scripts/prerequisites.ts";
import { serveFolder } from "../scripts/static-server.ts";
import config from "../site.config.ts";

const root = join(import.meta.dirname, "..");
let isBuilt = false;

/** Runs `use` with the address of the site, built from the present source. */
export async function onServer<Result>(use: (url: string) => Promise<Result>): Promise<Result> {
  if (!isBuilt) {
    await ensure(needsBrowser);
    execFileSync(process.execPath, ["node_modules/astro/bin/astro.mjs", "build"], { cwd: root });
    isBuilt = true;
  }
  const server = await serveFolder(join(root, "dist"), { base: new URL(config.url).pathname });
  try {
    return await use(server.url);
  } finally {
    await server.close();
  }
}

/** Runs `use` on a page of a new browser, on that site. */
export function onSite<Result>(use: (page: Page) => Promise<Result>): Promise<Result> {
  return onServer(async (baseURL) => {
    const browser = await chromium.launch(launchOptions());
    try {
      return await use(await browser.newPage({ baseURL, viewport: { width: 1280, height: 900 } }));
    } finally {
      await browser.close();
    }
  });
}
