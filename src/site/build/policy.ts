import { createHash } from "node:crypto";
import type { Scan } from "./scan.ts";

/** The page with its content security policy. A static host sets no headers, so it is a tag. */
export function withPolicy(html: string, { scripts, policyAt, hasPolicy }: Scan): string {
  if (hasPolicy) return html;
  const hashes = [...new Set(scripts)].map(
    (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  );
  const policy = [
    "default-src 'self'",
    ["script-src 'self'", ...hashes].join(" "),
    "style-src 'self' 'unsafe-inline'",
    "img-src * data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "worker-src 'self'",
    "frame-src 'self'",
  ].join("; ");
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  return html.slice(0, policyAt) + tag + html.slice(policyAt);
}
