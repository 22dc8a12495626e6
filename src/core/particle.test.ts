import { expect, test } from "vitest";
import { particle } from "./particle.ts";

test("digits are read aloud", () => {
  const said = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 1024].map((value) => particle(value, "을/를"));
  expect(said.join(" ")).toBe("0을 1을 2를 3을 4를 5를 6을 7을 8을 9를 10을 1024를");
});

test.each([
  ["벽", "이/가", "벽이"],
  ["바이러스", "은/는", "바이러스는"],
  ["타일", "으로/로", "타일로"],
  ["칸", "으로/로", "칸으로"],
  [8, "으로/로", "8로"],
  ["`N`", "과/와", "`N`과"],
  ["(2, 5)", "을/를", "(2, 5)를"],
] as const)("%s with %s", (word, pair, expected) => {
  expect(particle(word, pair)).toBe(expected);
});
