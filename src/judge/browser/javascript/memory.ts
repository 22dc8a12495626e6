import { MEMORY_LIMIT } from "../protocol.ts";
import type { Hooks } from "./instrument.ts";

const { now } = Date;
const SLOT = 8;
const DEEPEST = 6;
const MOST_FIELDS = 16;
const FEW = 3;
const MANY = 2000;
const WEIGH_EVERY_MS = 30;
const MOST_FUEL = 2048;
/** A string this long was built piece by piece, and each piece is an object of its own. */
const ROPE = 30_000_000;

function* first<T>(items: Iterable<T>, count: number): Generator<T> {
  let left = count;
  for (const item of items) {
    if (left-- <= 0) return;
    yield item;
  }
}

function estimate(value: unknown, samples: number, depth: number, seen: Set<unknown>): number {
  const isObject = typeof value === "object" && value !== null;
  if (typeof value === "string" && value.length > ROPE) return depth ? 0 : value.length * 20;
  if ((!isObject && typeof value !== "string") || depth > DEEPEST || seen.has(value)) return 0;
  seen.add(value);
  if (typeof value === "string") return 16 + value.length;
  if (ArrayBuffer.isView(value)) return value.byteLength;
  const inner = (item: unknown, count = FEW): number => estimate(item, count, depth + 1, seen);
  const times = (count: number, sizes: number[]): number =>
    16 + count * (sizes.sort((a, b) => a - b)[Math.floor(sizes.length / 20)] ?? 0);

  if (Array.isArray(value)) {
    const taken = Math.min(samples, value.length);
    const sizes: number[] = [];
    for (let i = 0; i < taken; i++) {
      const at = Math.floor(((i + 0.5) * value.length) / taken);
      sizes.push(at in value ? SLOT + inner(value[at]) : 0);
    }
    return times(value.length, sizes);
  }
  if (value instanceof Map || value instanceof Set) {
    const sizes = [...first(value.values(), samples)].map((item) => 3 * SLOT + inner(item));
    return times(value.size, sizes);
  }
  const keys = Object.keys(value as object);
  // Reading a field directly could run the program's getter.
  const field = (key: string): unknown => Object.getOwnPropertyDescriptor(value, key)?.value;
  if (keys.length > MOST_FIELDS) {
    return times(
      keys.length,
      keys.slice(0, samples).map((key) => 3 * SLOT + inner(field(key))),
    );
  }
  return keys.reduce((sum, key) => sum + SLOT + inner(field(key), depth ? FEW : samples), 16);
}

/**
 * Roughly the bytes that a value holds, from samples. It errs low: a container counts as many of
 * its smallest items, and whatever two samples share counts once.
 */
export function sizeOf(value: unknown): number {
  const quick = estimate(value, FEW, 0, new Set());
  return quick > MEMORY_LIMIT ? estimate(value, MANY, 0, new Set()) : quick;
}

/**
 * Stops a program before it fills the heap. A worker cannot read its heap's size, and a full one
 * ends the whole process, which in some browsers is the page's too.
 */
export function memoryGuard(
  stop: (line: number) => void,
): Pick<Hooks, "fuel" | "weigh" | "weighed"> {
  const began = now();
  const loops: { fuel: number; askedAt: number; dueAt: number }[] = [];
  let heaviest = 0;
  return {
    fuel(id) {
      const time = now();
      loops[id] ??= { fuel: 1, askedAt: time, dueAt: began + WEIGH_EVERY_MS };
      const loop = loops[id];
      loop.fuel = time - loop.askedAt > 2 ? 1 : Math.min(MOST_FUEL, loop.fuel * 2);
      loop.askedAt = time;
      return time < loop.dueAt ? loop.fuel : -1;
    },
    weigh(value) {
      if (value !== globalThis) heaviest = Math.max(heaviest, sizeOf(value));
    },
    weighed(id, line) {
      if (heaviest > MEMORY_LIMIT) stop(line);
      // Listing a large object's keys is slow, so a costly weighing is repeated less often.
      const time = now();
      loops[id].dueAt = time + Math.max(WEIGH_EVERY_MS, 20 * (time - loops[id].askedAt));
    },
  };
}

/** `Array.from` and `fill`, which can fill the heap in one call, with no loop to guard. */
export function guardArrays(stop: () => void): void {
  const { from } = Array;
  const { fill } = Array.prototype;
  Array.prototype.fill = function (this: unknown[], value, start, end) {
    if (((end ?? this.length) - (start ?? 0)) * SLOT > MEMORY_LIMIT) stop();
    return fill.call(this, value, start, end);
  };
  Array.from = function (
    this: unknown,
    items: ArrayLike<unknown>,
    make?: (item: unknown, index: number) => unknown,
    self?: unknown,
  ) {
    const length = items?.length;
    if (length * SLOT > MEMORY_LIMIT) stop();
    if (typeof make !== "function" || !(length > 100))
      return Reflect.apply(from, this, [items, make, self]);
    const seen = new Set();
    const checked = (item: unknown, index: number): unknown => {
      const made = make.call(self, item, index);
      // The first item may hold what all of them share.
      const size = index < 2 ? estimate(made, FEW, 1, seen) : 0;
      if (index === 1 && size * length > 2 * MEMORY_LIMIT) stop();
      return made;
    };
    return Reflect.apply(from, this, [items, checked]);
  } as typeof from;
}
