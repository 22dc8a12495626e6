import { expect, test } from "vitest";
import { callStacks, record, reporter, watch } from "./steps.ts";

const step = reporter<{ add: { items: number[]; alias: number[]; seen: Set<number> } }>();

function count(to) {
  const items: number[] = [];
  const seen = new Set<number>();
  for (let i = 0; i < to; i++) {
    items.push(i);
    seen.add(i);
    step("add", { items, alias: items, seen });
  }
  return items;
}

test("a snapshot stays as it was, and shared references stay shared", () => {
  const [{ data }] = record(step, () => count(3));
  expect(data).toEqual({ items: [0], alias: [0], seen: new Set([0]) });
  expect(data.alias).toBe(data.items);
});

test("keeps the first steps that pass, and abandons an endless run", () => {
  const steps = record(step, () => count(Number.POSITIVE_INFINITY), {
    keep: ({ data }) => data.items.length % 2 === 0,
    first: 2,
  });
  expect(steps.map(({ data }) => data.items.length)).toEqual([2, 4]);
  expect(step.listener).toBeUndefined();
});

test("a solver's error comes through, and the recording ends", () => {
  expect(() => record(step, () => JSON.parse("{"))).toThrow(SyntaxError);
  expect(step.listener).toBeUndefined();
});

test("a watcher sees live data, and none from a recording inside it", () => {
  const seen: number[][] = [];
  const run = () => {
    record(step, () => count(5));
    return count(1);
  };
  const result = watch(step, run, ({ data }) => seen.push(data.items));
  expect(seen).toHaveLength(1);
  expect(seen[0]).toBe(result);
});

test("call stacks grow and unwind with depth", () => {
  const steps = [0, 1, 2, 1, -1].map((depth, at) => ({
    name: "call" as const,
    data: { depth, label: "abcde"[at] },
  }));
  const stacks = callStacks<{ call: { depth: number; label: string } }>(steps, ({ data }) =>
    data.depth < 0 ? undefined : data,
  );
  expect(stacks.map((stack) => stack.join(""))).toEqual(["a", "ab", "abc", "ad", ""]);
});
