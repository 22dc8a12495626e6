import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { serveFolder } from "./static-server.ts";

const folder = mkdtempSync(join(tmpdir(), "puri-server-"));
mkdirSync(join(folder, "site/노트"), { recursive: true });
writeFileSync(join(folder, "outside.txt"), "outside");
writeFileSync(join(folder, "site/index.html"), "home");
writeFileSync(join(folder, "site/404.html"), "lost");
writeFileSync(join(folder, "site/노트/index.html"), "note");
const server = await serveFolder(join(folder, "site"), { base: "blog" });
afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

test.each([
  ["/blog/", "200 home"],
  ["/blog", "200 home"],
  ["/blog/노트/?a=1", "200 note"],
  ["/blog/노트", "200 note"],
  ["/", "404 lost"],
  ["/blog/gone/", "404 lost"],
  ["/blog/%E0", "404 lost"],
  ["/blog/..%2Foutside.txt", "404 lost"],
])("%s gives %s", async (path, expected) => {
  const response = await fetch(new URL(path, server.url));
  expect(`${response.status} ${await response.text()}`).toBe(expected);
});

test("text is compressed for a client that asks", async () => {
  const encoding = async (accept: string) =>
    (await fetch(server.url, { headers: { "accept-encoding": accept } })).headers.get(
      "content-encoding",
    );
  expect([await encoding("gzip, br"), await encoding("identity")]).toEqual(["gzip", null]);
});
