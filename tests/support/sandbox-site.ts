import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "rolldown";
import { serveFolder } from "../../scripts/static-server.ts";
import { withPolicy } from "../../src/site/build/policy.ts";
import { scan } from "../../src/site/build/scan.ts";
import { writeSandbox } from "../../src/site/judge/integration.ts";

/** Serves, under a sub-path, the sandbox and a bare page with the site's policy and `runners`. */
export async function serveSandbox() {
  const folder = await mkdtemp(join(tmpdir(), "puri-sandbox-"));
  const html =
    '<!doctype html><html lang="en"><head><link rel="icon" href="data:,"><script src="open.js"></script></head><body></body></html>';
  await writeFile(join(folder, "index.html"), withPolicy(Buffer.from(html), scan(html)));
  await writeSandbox(folder);
  await build({
    input: join(import.meta.dirname, "sandbox-page.ts"),
    tsconfig: false,
    // Only the editor loads these.
    external: [/^@codemirror/],
    output: { file: join(folder, "open.js"), format: "iife", name: "runners" },
  });
  const server = await serveFolder(folder, { base: "/study/" });
  return {
    url: server.url,
    close: () => server.close().then(() => rm(folder, { recursive: true })),
  };
}
