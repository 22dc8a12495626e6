import { expect, test } from "vitest";
import { blockedIn } from "./blocked.ts";
import { withPolicy } from "./policy.ts";
import { scan } from "./scan.ts";

const finish = (html) => withPolicy(Buffer.from(html), scan(html)).toString();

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

test("the policy splits no letter or tag that comes before it", () => {
  expect(finish('<html title="풀이"><head><title>')).toMatch(
    /^<html title="풀이"><head><meta .*><title>$/,
  );
});

test("a page with a policy of its own keeps it", () => {
  const html = `<meta http-equiv="content-security-policy" content="default-src 'none'">`;
  expect(finish(html)).toBe(html);
});

test("what the policy will block is noticed, and a remote image is not", () => {
  const found = scan(
    '<img src="https://a.example/i"><iframe src="//a.example/"></iframe><b onclick="f()"></b>' +
      '<link rel="stylesheet" href="https://a.example/s">',
  );
  expect(blockedIn("", found, []).map(({ markup }) => markup)).toEqual([
    '<iframe src="//a.example/">',
    "<b onclick>",
    '<link href="https://a.example/s">',
  ]);
});

const policyOf = (settings) =>
  /content="(.*)"/.exec(withPolicy(Buffer.from(""), scan(""), settings))[1];

test("with no settings, only images may come from another host", () => {
  expect(policyOf({})).toBe(
    "default-src 'self'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src * data:; " +
      "object-src 'none'; base-uri 'none'; form-action 'self'; worker-src 'self'; frame-src 'self'",
  );
});

test("an allowed host may serve anything, and that of the comments a frame alone", () => {
  const policy = policyOf({
    allowedHosts: ["https://a.example/embed/1", "a.example"],
    comments: { host: "https://talk.example/" },
  });
  const naming = (host) => policy.split("; ").filter((part) => part.includes(host));
  expect(naming("a.example").map((part) => part.split(" ")[0])).toEqual([
    "default-src",
    "script-src",
    "style-src",
    "frame-src",
  ]);
  expect(naming("talk.example")).toEqual(["frame-src 'self' a.example talk.example"]);
});
