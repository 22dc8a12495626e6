import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve, sep } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".xml": "application/xml",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
  ".ico": "image/x-icon",
  ".woff2": "font/woff2",
};
const COMPRESSIBLE = /^text|json|xml|wasm/;

export interface StaticServer {
  /** With the base path and a final slash. */
  url: string;
  close(): Promise<void>;
}

/** Serves a folder on loopback as a static host would. The port is a free one unless given. */
export async function serveFolder(
  folder: string,
  { base = "/", port = 0 }: { base?: string; port?: number } = {},
): Promise<StaticServer> {
  const root = resolve(folder);
  const prefix = `/${base}/`.replace(/\/+/g, "/");

  async function locate(pathname: string): Promise<{ file: string } | "folder" | undefined> {
    const path = decodeURIComponent(pathname);
    if (!`${path}/`.startsWith(prefix)) return undefined;
    const file = join(root, path.slice(prefix.length), path.endsWith("/") ? "index.html" : "");
    if (!(file + sep).startsWith(root + sep)) return undefined;
    return (await stat(file)).isDirectory() ? "folder" : { file };
  }

  const server = createServer(async (request, response) => {
    const [, pathname, query] = /^([^?]*)(.*)$/s.exec(request.url ?? "/") as string[];
    const found = await locate(pathname).catch(() => undefined);
    if (found === "folder") {
      response.writeHead(301, { location: `${pathname.replace(/^\/+/, "/")}/${query}` }).end();
      return;
    }
    const file = found?.file ?? join(root, "404.html");
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    const content = await readFile(file).catch(() => undefined);
    const zip = COMPRESSIBLE.test(type) && /\bgzip\b/.test(`${request.headers["accept-encoding"]}`);
    const plain = content ?? Buffer.from("Not found");
    const body = zip ? await promisify(gzip)(plain) : plain;
    response.writeHead(found && content ? 200 : 404, {
      "content-type": type,
      "content-length": body.length,
      ...(zip && { "content-encoding": "gzip" }),
    });
    response.end(body);
  });

  await new Promise<void>((ready, fail) =>
    server.on("error", fail).listen(port, "127.0.0.1", ready),
  );
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}
