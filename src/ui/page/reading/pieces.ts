// Copying a million values to another thread takes a long task on each side, so they go in pieces.

/** A piece holds about this many values at most. */
const MOST_VALUES = 15_000;

type Key = string | number;
type Node = Record<Key, unknown>;

/** A value to put at `path`, or items to add to the array there. */
export type Piece = { path: Key[]; value: unknown } | { path: Key[]; items: unknown[] };

/** About how many values it holds. The first item of a long array stands for them all. */
function sizeOf(value: unknown): number {
  if (typeof value !== "object" || !value) return 1;
  if (Array.isArray(value) && value.length > 100) return value.length * sizeOf(value[0]);
  return Object.values(value).reduce((sum: number, item) => sum + sizeOf(item), 1);
}

/** Splits plain data. Each piece is made when it is asked for. */
export function* piecesOf(value: unknown, path: Key[] = []): Generator<Piece> {
  const size = sizeOf(value);
  if (size <= MOST_VALUES) {
    yield { path, value };
    return;
  }
  const isArray = Array.isArray(value);
  yield { path, value: isArray ? [] : {} };
  const step = isArray ? Math.floor((value.length * MOST_VALUES) / size) : 0;
  if (isArray && step > 1) {
    for (let at = 0; at < value.length; at += step)
      yield { path, items: value.slice(at, at + step) };
  } else {
    for (const [key, item] of Object.entries(value as Node)) yield* piecesOf(item, [...path, key]);
  }
}

/** Adds a piece to what came before it, and gives the whole so far. */
export function withPiece(whole: unknown, piece: Piece): unknown {
  const root: Node = { whole };
  const keys = ["whole", ...piece.path];
  const last = keys.pop() as Key;
  const parent = keys.reduce((node: Node, key) => node[key] as Node, root);
  if ("items" in piece) (parent[last] as unknown[]).push(...piece.items);
  else parent[last] = piece.value;
  return root.whole;
}
