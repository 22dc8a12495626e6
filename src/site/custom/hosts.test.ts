import { expect, test } from "vitest";
import { hostOf, isAllowed } from "./hosts.ts";

test.each([
  [" WWW.Example.org ", "www.example.org"],
  ["https://example.org/embed/a?b=c;d", "example.org"],
  ["//example.org/a.js", "example.org"],
  ["https://*.example.org/", "*.example.org"],
  ["https://example.org:443", "example.org"],
  ["localhost:8080", "localhost:8080"],
  ["http://127.0.0.1:8080/", "127.0.0.1:8080"],
  ["예시.example", "xn--vv4b11d.example"],
])("%j is the host %s", (written, host) => {
  expect(hostOf(written)).toBe(host);
});

test.each([
  "",
  "*",
  "https:",
  "'unsafe-eval'",
  "youtube",
  "*.org",
  "a.org;b",
  'a.org"',
  "a.*.org",
  "me@a.org",
])("%j is no host", (written) => expect(hostOf(written)).toBeUndefined());

test.each([
  ["a.org", "a.org", true],
  ["www.a.org", "a.org", false],
  ["x.y.a.org", "*.a.org", true],
  ["a.org", "*.a.org", false],
  ["ba.org", "*.a.org", false],
  ["a.org:8080", "a.org", false],
])("%s under %s: %s", (host, entry, expected) => {
  expect(isAllowed(host, [entry])).toBe(expected);
});
