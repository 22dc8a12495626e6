import { mkdir, writeFile } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { sandboxFiles, sandboxFilesFor } from "../../languages/sandbox-files.ts";
import { SANDBOX_FOLDER } from "../../runtime/sandbox/protocol.ts";
import { cached } from "../cache/cached.ts";

/** Writes what it takes to run these languages, given by id. Left out, all of them. */
export async function writeSandbox(site: string, languages?: ReadonlySet<string>): Promise<void> {
  const files = languages ? sandboxFilesFor(languages) : sandboxFiles;
  const writes = [...files].map(async ([path, make]) => {
    const file = join(site, SANDBOX_FOLDER, path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, await (path.endsWith(".js") ? cached(["sandbox", path], make) : make()));
  });
  await Promise.all(writes);
}

/** Serves the sandbox under `astro dev`. A build gets only the runtimes that its pages can use. */
export function judgeSandbox(runs: ReadonlySet<string>): AstroIntegration {
  return {
    name: "puri:sandbox",
    hooks: {
      "astro:server:setup": ({ server }) => {
        server.middlewares.use((request, response, next) => {
          // Astro has taken the base off by now.
          const { pathname } = new URL(request.url ?? "/", "http://localhost");
          const make =
            pathname.startsWith(`/${SANDBOX_FOLDER}`) &&
            sandboxFiles.get(pathname.slice(SANDBOX_FOLDER.length + 1));
          if (!make) return next();
          const type = extname(pathname) === ".html" ? "text/html" : "application/octet-stream";
          make().then((body) => response.setHeader("Content-Type", type).end(body), next);
        });
      },
      "astro:build:done": ({ dir }) => writeSandbox(fileURLToPath(dir), runs),
    },
  };
}
