import type { Input } from "./problem.ts";
import { EMPTY, emptyCells, VIRUS, WALL } from "./solve.ts";

// A board is 64 bits, a byte a row, in two halves: `low` holds rows 0 to 3 and `high` the rest.
const NOT_FIRST_COLUMN = 0xfefefefe | 0;
const NOT_LAST_COLUMN = 0x7f7f7f7f;

/** The bit of each neighbour in a ring, clockwise from above, by its place in a 3 × 3 block. */
const RING_BIT = [128, 1, 2, 64, 0, 4, 32, 16, 8];

/**
 * For each ring of open neighbours, whether a wall in its middle might part them. If they stay joined
 * around it, the virus walks round, and the attempt needs no flood of its own.
 */
const MAY_CUT = Uint8Array.from({ length: 256 }, (_, ring) => {
  const twice = ring | (ring << 8);
  const joinedToNext = twice & (twice >> 1) & (twice >> 2);
  return ones(ring & ~joinedToNext & 0x55) > 1 ? 1 : 0;
});

function ones(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The cells that the last flood left safe; kept here so that a flood allocates nothing. */
const safe = new Int32Array(2);

function flood(low: number, high: number, emptyLow: number, emptyHigh: number): number {
  while (low | high) {
    const sideLow = ((low << 1) & NOT_FIRST_COLUMN) | ((low >>> 1) & NOT_LAST_COLUMN);
    const sideHigh = ((high << 1) & NOT_FIRST_COLUMN) | ((high >>> 1) & NOT_LAST_COLUMN);
    const nextLow = (sideLow | (low << 8) | (low >>> 8) | (high << 24)) & emptyLow;
    high = (sideHigh | (high << 8) | (high >>> 8) | (low >>> 24)) & emptyHigh;
    low = nextLow;
    emptyLow ^= low;
    emptyHigh ^= high;
  }
  safe[0] = emptyLow;
  safe[1] = emptyHigh;
  return ones(emptyLow) + ones(emptyHigh);
}

/** The safe area of every attempt, in the order in which the plain solver makes them. */
export function scoreAll({ N, M, lab }: Input): Uint8Array {
  const empty = emptyCells(lab);
  const n = empty.length;
  const lows = new Int32Array(n);
  const highs = new Int32Array(n);
  const rings = new Uint8Array(n);
  // At `a * n + b`: the bit that empty cell `a` has in the ring of empty cell `b`.
  const touches = new Uint8Array(n * n);
  const indexOf = new Int8Array(N * M);
  empty.forEach((cell, index) => {
    indexOf[cell] = index;
  });
  const halves = new Int32Array(6);
  for (let cell = 0; cell < N * M; cell++) {
    const row = Math.floor(cell / M);
    const column = cell % M;
    const bit = 1 << ((row % 4) * 8 + column);
    halves[lab[row][column] * 2 + (row >> 2)] |= bit;
    if (lab[row][column] !== EMPTY) continue;
    const index = indexOf[cell];
    (row < 4 ? lows : highs)[index] = bit;
    for (let place = 0; place < 9; place++) {
      const r = row + Math.floor(place / 3) - 1;
      const c = column + (place % 3) - 1;
      if (r < 0 || r >= N || c < 0 || c >= M || lab[r][c] === WALL) continue;
      rings[index] |= RING_BIT[place];
      if (lab[r][c] === EMPTY) touches[indexOf[r * M + c] * n + index] = RING_BIT[place];
    }
  }

  const virusLow = halves[VIRUS * 2];
  const virusHigh = halves[VIRUS * 2 + 1];
  const scores = new Uint8Array((n * (n - 1) * (n - 2)) / 6);
  let rank = 0;
  for (let a = 0; a < n; a++) {
    for (let b = a + 1; b < n - 1; b++) {
      const low = halves[0] ^ lows[a] ^ lows[b];
      const high = halves[1] ^ highs[a] ^ highs[b];
      const withTwo = flood(virusLow, virusHigh, low, high);
      const safeLow = safe[0];
      const safeHigh = safe[1];
      for (let c = b + 1; c < n; c++) {
        if ((safeLow & lows[c]) | (safeHigh & highs[c])) {
          scores[rank++] = withTwo - 1;
        } else if (MAY_CUT[rings[c] ^ touches[a * n + c] ^ touches[b * n + c]]) {
          scores[rank++] = flood(virusLow, virusHigh, low ^ lows[c], high ^ highs[c]);
        } else {
          scores[rank++] = withTwo;
        }
      }
    }
  }
  return scores;
}

export function solve(input: Input): number {
  const scores = scoreAll(input);
  let best = 0;
  for (let rank = 0; rank < scores.length; rank++) if (scores[rank] > best) best = scores[rank];
  return best;
}
