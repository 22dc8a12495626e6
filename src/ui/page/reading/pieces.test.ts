import { expect, test } from "vitest";
import { piecesOf, withPiece } from "./pieces.ts";

const sent = (value) => [...piecesOf(value)].map((piece) => structuredClone(piece));
const row = (length) => Array.from({ length }, (_, at) => at);

test.each([
  ["a list", { N: 1, list: row(100_000) }],
  ["a grid", { grid: row(300).map(() => row(300)) }],
  ["edges", { edges: row(30_000).map((from) => ({ from, to: 1n })) }],
  ["a small case and a large one", { cases: [{ list: [1] }, { list: row(100_000) }] }],
])("%s goes in small pieces and arrives whole", (_, value) => {
  const pieces = sent(value);
  const written = (data) =>
    JSON.stringify(data, (_, each) => (typeof each === "bigint" ? `${each}n` : each));
  expect(Math.max(...pieces.map((piece) => written(piece).split(",").length))).toBeLessThan(16_000);
  expect(written(pieces.reduce(withPiece, { stale: true })) === written(value)).toBe(true);
});

test("small data is one piece", () => {
  const value = { text: "1 2", warnings: [], input: { grid: [row(9), row(9)] } };
  expect(sent(value)).toEqual([{ path: [], value }]);
});
