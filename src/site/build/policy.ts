import { createHash } from "node:crypto";
import { hostsOf } from "../custom/hosts.ts";
import type { CustomSettings } from "../custom/settings.ts";
import type { Scan } from "./scan.ts";

/** The page with its content security policy. A static host sets no headers, so it is a tag. */
export function withPolicy(
  page: Buffer,
  { scripts, policyAt, hasPolicy }: Scan,
  { allowedHosts, comments, customCss }: CustomSettings = {},
): Buffer {
  if (hasPolicy) return page;
  const hashes = [...new Set(scripts)].map(
    (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  );
  const hosts = hostsOf(allowedHosts);
  const self = ["'self'", ...hosts].join(" ");
  // Comments are a frame alone, so their host may run no script in the page.
  const frames = comments ? `${self} ${hostsOf([comments.host])}` : self;
  const policy = [
    `default-src ${self}`,
    ["script-src", self, ...hashes].join(" "),
    `style-src ${self} 'unsafe-inline'`,
    // Vite writes a small font into its sheet.
    ...(customCss ? [`font-src ${self} data:`] : []),
    "img-src * data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "worker-src 'self'",
    `frame-src ${frames}`,
  ].join("; ");
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  return Buffer.concat([page.subarray(0, policyAt), Buffer.from(tag), page.subarray(policyAt)]);
}
