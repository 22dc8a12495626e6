import type { BrowserContext } from "@playwright/test";

/** Collects what must never happen on a page: errors, and requests to anyone else. */
export function guardContext(context: BrowserContext, site: string) {
  const seen: string[] = [];
  const allowed: RegExp[] = [];
  const origins = new Set([new URL(site).origin]);
  const checkAddress = (address: string) => {
    const url = new URL(address.replace(/^ws/, "http"));
    if (url.protocol.startsWith("http") && !origins.has(url.origin)) {
      seen.push(`third-party request: ${address}`);
    }
  };
  context.on("weberror", (fault) => seen.push(`page error: ${fault.error().message}`));
  context.on("console", (message) => {
    if (message.type() !== "error") return;
    seen.push(`console error: ${message.text()} (${message.location().url})`);
  });
  context.on("request", (request) => checkAddress(request.url()));
  context.on("page", (page) => page.on("websocket", (socket) => checkAddress(socket.url())));
  return {
    /** For a fault that the test causes on purpose, such as the console's line about a 404. */
    allow: (fault: RegExp) => void allowed.push(fault),
    /** For another server that the test started. */
    trust: (url: string) => void origins.add(new URL(url).origin),
    faults: () => seen.filter((fault) => !allowed.some((pattern) => pattern.test(fault))),
  };
}
