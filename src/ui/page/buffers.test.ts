import { expect, test } from "vitest";
import { buffersIn } from "./buffers.ts";

test("every typed array is transferred once, wherever it lies, and arrives whole", () => {
  const days = Int32Array.of(1, 2, 3);
  const value = {
    days,
    tail: days.subarray(1),
    runs: new Map([[7, { ranks: [Uint8Array.of(4)] }]]),
    seen: new Set([Float64Array.of(5)]),
    rest: [null, "text", new Date(0)],
  };
  value.itself = value;
  const before = structuredClone(value);
  const transfer = buffersIn(value);
  expect(transfer.map(({ byteLength }) => byteLength).sort()).toEqual([1, 12, 8]);
  expect(structuredClone(value, { transfer })).toEqual(before);
});
