// Which part of a graph is drawn, where its vertices stand, and the way that each edge takes.
import { authorFault } from "../core/author-faults.ts";
import { curveOf, type Point } from "../core/curve.ts";
import { layOutGraph, layOutLayers, MARGIN, type Placement } from "./graph-layout.ts";

export interface Edge {
  from: number;
  to: number;
  weight?: number | bigint;
}

interface Route {
  /** Its place among all the graph's edges. */
  index: number;
  /** Indices in the plan's `vertices`. */
  from: number;
  to: number;
  bend: number;
  labelAt: number;
}

export interface GraphPlan {
  width: number;
  height: number;
  vertices: (Point & { vertex: number })[];
  edges: Route[];
}

interface Setting {
  first: number;
  layered: boolean;
  around: number;
}

const PHONE_WIDTH = 360;
const LONE = { inARow: 6, across: 56, down: 66 };
/** A larger graph is drawn in part, with the smaller numbers of vertices and edges. */
const WHOLE = { vertices: 20, edges: 40 };
const PART = { vertices: 12, edges: 18, ofOneVertex: 5 };

/** The vertices nearest to one, and edges among them. It reads the edges once for each ring. */
function surroundings(edges: readonly Edge[], around: number): [number[], number[]] {
  const degrees = new Map([[around, 0]]);
  const taken = new Set<number>();
  for (let ring = new Set([around]); ring.size > 0 && taken.size < PART.edges; ) {
    const next = new Set<number>();
    for (let index = 0; index < edges.length && taken.size < PART.edges; index++) {
      const { from, to } = edges[index];
      const near = ring.has(from) ? from : ring.has(to) ? to : undefined;
      if (near === undefined || taken.has(index)) continue;
      const [far, degree] = [from + to - near, degrees.get(near) ?? 0];
      if (degree >= PART.ofOneVertex) continue;
      if (!degrees.has(far)) {
        if (degrees.size === PART.vertices) continue;
        degrees.set(far, 0);
        next.add(far);
      }
      degrees.set(near, degree + 1);
      taken.add(index);
    }
    ring = next;
  }
  const rising = (numbers: Iterable<number>): number[] => [...numbers].sort((a, b) => a - b);
  return [rising(degrees.keys()), rising(taken)];
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const PLACES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.27, 0.73];
const BENDS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6].map((steps) => steps * 34);

/** Bends each edge as little as clears the vertices and its twins, and keeps the labels apart. */
function routesOf(points: Point[], pairs: [number, number][]): Omit<Route, "index">[] {
  const bends = new Map<string, number[]>();
  const labels: Point[] = [];
  const keyOf = (pair: number[]): string => `${Math.min(...pair)} ${Math.max(...pair)}`;
  const twins = Map.groupBy(pairs, keyOf);
  return pairs.map(([from, to]) => {
    const key = keyOf([from, to]);
    const used = bends.get(key) ?? [];
    bends.set(key, used);
    if (from === to) return { from, to, bend: used.push(0) * 14, labelAt: 0.5 };
    // A bend is to the edge's own left, so the edge that runs the other way has it mirrored.
    const side = from < to ? 1 : -1;
    const at = (bend: number, labelAt: number): Point =>
      curveOf(points[from], points[to], { bend: bend * side, gap: 0, head: 0, labelAt }).middle;
    const others = points.filter((_, vertex) => vertex !== from && vertex !== to);
    const isClear = (bend: number): boolean =>
      others.every((other) =>
        [2, 3, 4, 5, 6, 7, 8].every((tenths) => distance(at(bend, tenths / 10), other) > 27),
      );
    const shift = (twins.get(key)?.length ?? 1) % 2 === 0 ? 17 : 0;
    const free = BENDS.map((bend) => bend - shift).filter((bend) => !used.includes(bend));
    const bend = free.slice(0, 7).find(isClear) ?? free[0] ?? 0;
    used.push(bend);
    // A vertex has its detail under it and its tag over it, which would hide a label.
    const taken = [
      ...labels,
      ...points,
      ...points.flatMap(({ x, y }) => [24, -26].map((down) => ({ x, y: y + down }))),
    ];
    const room = (place: number): number =>
      Math.min(24, ...taken.map((other) => distance(at(bend, place), other)));
    const labelAt = PLACES.reduce((best, place) => (room(place) > room(best) ? place : best));
    labels.push(at(bend, labelAt));
    return { from, to, bend: bend * side, labelAt };
  });
}

/** Vertices with no edge stand in rows under the rest, so that adding one moves no other. */
function placed(count: number, pairs: [number, number][], layered: boolean): Placement {
  const all = [...Array(count).keys()];
  const joined = all.filter((vertex) => pairs.some((pair) => pair.includes(vertex)));
  const lone = all.filter((vertex) => !joined.includes(vertex));
  const links = pairs.map(([from, to]): [number, number] => [
    joined.indexOf(from),
    joined.indexOf(to),
  ]);
  const rest =
    joined.length === 0
      ? { width: 0, height: MARGIN / 2, points: [] }
      : (layered && layOutLayers(joined.length, links)) ||
        layOutGraph(joined.length, links, PHONE_WIDTH);
  const width = Math.max(rest.width, Math.min(lone.length, LONE.inARow) * LONE.across);
  const points = all.map((vertex) => {
    const at = lone.indexOf(vertex);
    if (at < 0) {
      const { x, y } = rest.points[joined.indexOf(vertex)];
      return { x: x + (width - rest.width) / 2, y };
    }
    const row = Math.floor(at / LONE.inARow);
    const beside = Math.min(LONE.inARow, lone.length - row * LONE.inARow);
    return {
      x: width / 2 + ((at % LONE.inARow) - (beside - 1) / 2) * LONE.across,
      y: rest.height + (row + 1) * LONE.down - MARGIN,
    };
  });
  return { width, height: rest.height + Math.ceil(lone.length / LONE.inARow) * LONE.down, points };
}

function planOf(count: number, edges: readonly Edge[], setting: Setting): GraphPlan {
  const [shown, indices] = isWhole(count, edges)
    ? [Array.from({ length: count }, (_, at) => setting.first + at), [...edges.keys()]]
    : surroundings(edges, setting.around);
  const pairs = indices.map((index): [number, number] => {
    const { from, to } = edges[index];
    if (shown.includes(from) && shown.includes(to)) return [shown.indexOf(from), shown.indexOf(to)];
    throw new RangeError(authorFault("strayEdge", from, to, shown[0], shown.at(-1)));
  });
  const { points, ...size } = placed(shown.length, pairs, setting.layered);
  const routes = routesOf(points, pairs);
  // An edge may bend past the outermost vertices.
  const reach = routes.map(({ from, to, bend }) =>
    curveOf(points[from], points[to], { bend, gap: 0, head: 0 }),
  );
  const [left, top] = (["x", "y"] as const).map((axis) =>
    Math.min(0, ...reach.map(({ middle }) => middle[axis] - 10)),
  );
  return {
    width: Math.ceil(Math.max(size.width, ...reach.map(({ middle }) => middle.x + 10)) - left),
    height: Math.ceil(Math.max(size.height, ...reach.map(({ middle }) => middle.y + 10)) - top),
    vertices: points.map(({ x, y }, at) => ({ vertex: shown[at], x: x - left, y: y - top })),
    edges: routes.map((route, at) => ({ ...route, index: indices[at] })),
  };
}

export const isWhole = (count: number, edges: readonly Edge[]): boolean =>
  count <= WHOLE.vertices && edges.length <= WHOLE.edges;

const plans = new WeakMap<readonly Edge[], { key: string; plan: GraphPlan }>();

/** The last plan of each array of edges is kept, since every frame of a figure asks for it. */
export function planGraph(count: number, edges: readonly Edge[], setting: Setting): GraphPlan {
  const part = isWhole(count, edges) ? edges.map(({ from, to }) => [from, to]) : setting.around;
  const key = [count, edges.length, setting.first, setting.layered, part].join();
  const known = plans.get(edges);
  const plan = known?.key === key ? known.plan : planOf(count, edges, setting);
  plans.set(edges, { key, plan });
  return plan;
}
