import { root } from "astro:config/server";
import { fileURLToPath } from "node:url";
import site from "virtual:puri/site";
import type { MiddlewareHandler } from "astro";
import { blockedIn, blockedWarnings } from "../build/blocked.ts";
import { scan } from "../build/scan.ts";
import { hostsOf } from "./hosts.ts";

/** Time for the page to be sent first. */
const SENDING_MS = 100;

const told = new Set<string>();

/** The development server sets no policy, so it says what the built page's policy will block. */
export const onRequest: MiddlewareHandler = async ({ url }, next) => {
  const response = await next();
  if (!response.headers.get("Content-Type")?.startsWith("text/html")) return response;
  const hosts = hostsOf([...(site.allowedHosts ?? []), site.url]);
  const warn = (html: string): void => {
    const blocked = blockedIn(url.pathname, scan(html), hosts);
    for (const warning of blockedWarnings(blocked, fileURLToPath(root))) {
      if (!told.has(warning)) console.warn(warning);
      told.add(warning);
    }
  };
  // A page that fails to render is reported by the server.
  response
    .clone()
    .text()
    .then(
      (html) => setTimeout(warn, SENDING_MS, html),
      () => undefined,
    );
  return response;
};
