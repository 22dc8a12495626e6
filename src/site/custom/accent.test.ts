import { readFileSync } from "node:fs";
import { colord } from "colord";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { accentToken } from "./accent.ts";

const tokens = readFileSync(new URL("../styles/tokens.css", import.meta.url), "utf8");
const pairIn = (css, name) =>
  RegExp(`--${name}: ?light-dark\\((#\\w+), ?(#\\w+)`).exec(css).slice(1);
const accentOf = (light, dark = light) => pairIn(accentToken({ light, dark }, tokens), "accent");

test("a readable colour is kept as it is given", () => {
  expect(accentOf("1A56C4", " rgb(134 179 255) ")).toEqual(["#1a56c4", "#86b3ff"]);
});

test("a colour that is not readable keeps its hue", () => {
  for (const name of ["gold", "navy"]) {
    const [light, dark] = accentOf(name);
    expect(light).not.toBe(dark);
    expect(Math.abs(colord(light).hue() - colord(dark).hue())).toBeLessThan(3);
  }
});

test("any colour meets WCAG AA on every background of both themes, and on its own tint", () => {
  const channel = fc.oneof(fc.constantFrom(0, 255), fc.nat(255));
  const property = fc.property(channel, channel, channel, (r, g, b) => {
    for (const [theme, accent] of accentOf(`rgb(${r}, ${g}, ${b})`).entries()) {
      const plain = ["surface", "paper", "sunken", "floor", "lit", "on-accent"].map(
        (name) => pairIn(tokens, name)[theme],
      );
      const [own, under] = [accent, plain[0]].map((colour) => colord(colour).toRgb());
      const tint = Object.fromEntries([..."rgb"].map((c) => [c, 0.12 * own[c] + 0.88 * under[c]]));
      for (const background of [...plain, tint]) {
        expect(colord(accent).contrast(background)).toBeGreaterThanOrEqual(4.5);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
