// The parts for a grid and a box. Their cells are amounts, or a few kinds that the reader paints with.
import { Call, type Options, type Restriction } from "./draft.ts";
import type { Table } from "./layout.ts";
import { NO_ROLE } from "./roles.ts";
import { type Scope, seenTokens } from "./scope.ts";
import { areSmallWholes } from "./values.ts";

/** A grid of numbers with more values than this holds amounts, and not kinds. */
const MOST_NUMBER_KINDS = 4;
/** Likely to be the blank cell, likeliest first. */
const BLANKS = [".", "0", "-", "_", "O"];

function ringOf(grids: string[][][]): string | undefined {
  if (grids.some((grid) => grid.length < 4 || grid[0].length < 4)) return undefined;
  const edge = grids.flatMap((grid) =>
    grid.flatMap((row, at) => (at % (grid.length - 1) ? [row[0], row[row.length - 1]] : row)),
  );
  return edge.every((cell) => cell === edge[0] && !BLANKS.includes(cell)) ? edge[0] : undefined;
}

/** The options `cells` and `ring`. */
function kindsOf(grids: string[][][], areNumbers: boolean, restrictions: Restriction[]): Options {
  const counts = Map.groupBy(grids.flat(2), (cell) => cell);
  const texts = [...counts.keys()].sort((a, b) => (areNumbers ? +a - +b : a < b ? -1 : 1));
  const commonest = texts.reduce((a, b) =>
    (counts.get(b)?.length ?? 0) > (counts.get(a)?.length ?? 0) ? b : a,
  );
  const blank = BLANKS.find((text) => counts.has(text)) ?? commonest;
  const cells = [blank, ...texts.filter((text) => text !== blank)].map((text) => {
    const kind: Options = { value: areNumbers ? Number(text) : text, look: { name: text, text } };
    const isOnce = (grid: string[][]): boolean =>
      grid.flat().filter((cell) => cell === text).length === 1;
    if (text === blank || !grids.every(isOnce)) return kind;
    // In one sample, a lone digit may be chance. A lone letter on a map is a start or a goal.
    const isMarker =
      texts.length <= 7 && (grids.length > 2 || (/\D/.test(text) && counts.has(".")));
    if (isMarker) return { ...kind, unique: true };
    restrictions.push({ target: kind, options: { unique: true } });
    return kind;
  });
  return { cells, ring: areNumbers ? undefined : ringOf(grids) };
}

export async function gridPart(scope: Scope, { rows, unit, width }: Table): Promise<Call> {
  const areNumbers = unit === "token";
  const grids = scope.blocks.map((lines) =>
    lines.map(({ text, tokens }) => (areNumbers ? tokens.map((token) => token.text) : [...text])),
  );
  const [seen, all] = [scope.seen(), grids.flat(2)];
  const different = new Set(all).size;
  const areKinds =
    areSmallWholes(seenTokens(seen)) &&
    different > 1 &&
    different <= MOST_NUMBER_KINDS &&
    all.length >= 4 * different &&
    all.includes("0") &&
    all.every((cell) => Math.abs(Number(cell)) < 10);
  const cells =
    areNumbers && !areKinds
      ? { cells: scope.value(seen) }
      : kindsOf(grids, areNumbers, scope.values.restrictions);
  // A ring leaves no room in a narrower grid.
  for (const extent of "ring" in cells && cells.ring ? [rows, width] : []) {
    if (extent.kind === "size" && extent.formula === "X") scope.limits[extent.of[0]].min = 3;
  }
  const [corner] = scope.blocks[0][0]?.tokens ?? [];
  const role = corner ? await scope.evidence.roleOf({ ...corner, text: grids[0][0][0] }) : NO_ROLE;
  const name = scope.name(role.containers[0], "grid");
  const columns = scope.size(
    width,
    grids.flat().map((row) => row.length),
  );
  if (rows.kind !== "size" || rows.formula !== "X * Y") {
    return new Call("grid", name, { rows: scope.count(rows).count, columns, ...cells });
  }
  // Layers are counted last, as in "M N H", unless the first is named as a height or a level.
  const names = rows.of.map((at) => `${scope.values.names[at]}`);
  const areLayersFirst = /^[hlz]/i.test(names[0]) && !/^h/i.test(names[1]);
  const [layers, height] = areLayersFirst ? names : names.reverse();
  return new Call("box", name, { layers, rows: height, columns, cells: cells.cells });
}
