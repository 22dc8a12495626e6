import { expect, test } from "vitest";
import { overviewOf } from "./overview.ts";

const shades = ({ cell }) => [0, 1, 2, 3].map(cell);

test("each kind has its colour, and a range goes from pale to deep", () => {
  const rows = [
    [0, 9],
    [9, 4],
  ];
  const kinds = [9, 4, 0].map((value) => ({ value, look: { name: `${value}` } }));
  expect(shades(overviewOf(rows, kinds))).toEqual([2, 0, 0, 1]);
  expect(shades(overviewOf(rows, { min: 0, max: 9 }))).toEqual([0, 7, 7, 3]);
});
