import { expect, test } from "vitest";
import { addressFrom } from "./address.ts";

const CONFIGURED = "https://config.example/old/";

test.each([
  [[], "https://config.example", "/old/"],
  [["--base", "/my-notes"], "https://config.example", "/my-notes/"],
  [["--base", "my-notes/"], "https://config.example", "/my-notes/"],
  [["--base=./a//b"], "https://config.example", "/a/b/"],
  [["--base", "/"], "https://config.example", "/"],
  [["--base", ""], "https://config.example", "/"],
  [["--base"], "https://config.example", "/"],
  [["--base", "노트"], "https://config.example", encodeURI("/노트/")],
  [["--site", "https://Example.org"], "https://example.org", "/"],
  [["--site", "https://example.org/my-notes"], "https://example.org", "/my-notes/"],
  [["--site", "https://example.org/a/", "--base", "/a"], "https://example.org", "/a/"],
  [["--port", "1", "--site=http://example.org:8080"], "http://example.org:8080", "/"],
])("%j", (args, site, base) => {
  expect(addressFrom(CONFIGURED, ["build", ...args])).toEqual({ site, base });
});

test.each([
  [["--site", "example.org"], "--site https://example.org"],
  [["--site"], "--site https://example.org"],
  [["--base", "https://example.org/a"], "give the host to --site"],
  [["--base", "C:/Program Files/Git/my-notes"], "--base my-notes"],
  [["--base", "../a"], "is not a path on the site"],
])("%j is refused", (args, fix) => {
  expect(() => addressFrom(CONFIGURED, args)).toThrow(fix);
});

test("flags that npm kept for want of -- are not lost in silence", () => {
  expect(() => addressFrom(CONFIGURED, ["build", "/a"], { npm_config_base: "true" })).toThrow(
    "npm run build -- --site",
  );
});
