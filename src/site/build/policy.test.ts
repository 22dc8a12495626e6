import { expect, test } from "vitest";
import { withPolicy } from "./policy.ts";
import { scan } from "./scan.ts";

const finish = (html) => withPolicy(html, scan(html));

test("the policy follows the charset, and hashes only the scripts that run", () => {
  const html = finish(
    `<!doctype html><html><head><meta charset="utf-8"><script>alert('Hello, world.');</script>` +
      '<script type="application/ld+json">{}</script><script src="/a.js"></script>',
  );
  expect(html).toContain('<meta charset="utf-8"><meta http-equiv="Content-Security-Policy"');
  expect(html).toContain(
    "script-src 'self' 'sha256-qznLcsROx4GACP2dm0UCKCzCG+HiZ1guq6ZZDob/Tng=';",
  );
});

test("a page with a policy of its own keeps it", () => {
  const html = `<meta http-equiv="content-security-policy" content="default-src 'none'">`;
  expect(finish(html)).toBe(html);
});

test("what the policy will block is noticed, and a remote image is not", () => {
  const { blocked } = scan(
    '<img src="https://a.example/i"><iframe src="//a.example/"></iframe><b onclick="f()"></b>' +
      '<link rel="stylesheet" href="https://a.example/s">',
  );
  expect(blocked).toEqual([
    '<iframe src="//a.example/">',
    "<b onclick>",
    '<link href="https://a.example/s">',
  ]);
});
