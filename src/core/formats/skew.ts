import { type Random, seeded } from "../random.ts";

export type Skew = "any" | "small" | "least" | "largest" | "extremes";

/** How far above the least a small value may lie. One is chosen for a whole input. */
const SMALL_SPANS = [1, 2, 4, 9];

/** The same source, but its `integer` favours some values. Its other methods stay fair. */
export function skewed(random: Random, skew: Skew): Random {
  const span = random.pick(SMALL_SPANS);
  const integers: Record<Skew, Random["integer"]> = {
    any: random.integer,
    small(min, max) {
      const centre = Math.min(max, Math.max(min, 0));
      return random.integer(Math.max(min, centre - span), Math.min(max, centre + span));
    },
    least: (min) => min,
    largest: (_, max) => max,
    extremes: (min, max) => (random.chance(0.5) ? min : max),
  };
  return { ...random, integer: integers[skew] };
}

/** A source with no skew, for choices that must not repeat. */
export function fair(random: Random): Random {
  return seeded(random.fraction() * 2 ** 32);
}
