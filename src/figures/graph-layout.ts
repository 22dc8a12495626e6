// Places for the nodes of a graph or a forest. The same edges always give the same places.

import type { Point } from "../core/curve.ts";

export interface Placement {
  width: number;
  height: number;
  points: Point[];
}

/** Leaves room for a node, and for what is written over and under it. */
export const MARGIN = 38;
const ROUNDS = 150;

/** The number of edges between each two nodes. Parts that are not joined are kept a little apart. */
function distancesOf(count: number, edges: [number, number][]): number[][] {
  const nodes = [...Array(count).keys()];
  const distances = nodes.map((a) => nodes.map((b) => (a === b ? 0 : Infinity)));
  for (const [a, b] of edges) if (a !== b) distances[a][b] = distances[b][a] = 1;
  for (const via of nodes) {
    for (const row of distances) {
      for (const b of nodes) row[b] = Math.min(row[b], row[via] + distances[via][b]);
    }
  }
  const apart = Math.max(1, ...distances.flat().filter(Number.isFinite)) * 0.6 + 0.8;
  return distances.map((row) => row.map((distance) => (distance === Infinity ? apart : distance)));
}

/**
 * Stress majorization from a circle: distances on the page come close to those in the graph. A small
 * graph is spread toward `width`.
 */
export function layOutGraph(count: number, edges: [number, number][], width = 0): Placement {
  const distances = distancesOf(count, edges);
  const points = distances.map((_, at) => {
    const angle = Math.PI * (1 + (2 * at) / count);
    return { x: Math.cos(angle) * 2, y: Math.sin(angle) * 2 + at * 0.01 };
  });
  for (let round = 0; round < ROUNDS && count > 1; round++) {
    for (const [a, point] of points.entries()) {
      let [x, y, total] = [0, 0, 0];
      for (const [b, other] of points.entries()) {
        if (a === b) continue;
        const wanted = distances[a][b];
        const stretch = wanted / (Math.hypot(point.x - other.x, point.y - other.y) || 1);
        x += (other.x + (point.x - other.x) * stretch) / wanted ** 2;
        y += (other.y + (point.y - other.y) * stretch) / wanted ** 2;
        total += 1 / wanted ** 2;
      }
      Object.assign(point, { x: x / total, y: y / total });
    }
  }
  const flat = turnedFlat(points);
  const across = Math.max(...flat.map(({ x }) => x)) - Math.min(...flat.map(({ x }) => x));
  const filling = Math.min(120, (width - 2 * MARGIN) / (across || 1));
  return fitted(flat, Math.max(count > 12 ? 66 : 92, filling));
}

/** Each node's layer, which is the longest way to it. Nothing if there is a cycle. */
function depthsOf(count: number, edges: [number, number][]): number[] | undefined {
  const depths: number[] = Array(count).fill(0);
  for (let round = 0; round < count; round++) {
    const behind = edges.filter(([from, to]) => depths[to] <= depths[from]);
    if (behind.length === 0) return depths;
    for (const [from, to] of behind) depths[to] = Math.max(depths[to], depths[from] + 1);
  }
  return undefined;
}

/** How many nodes a phone has room for in a row. */
const ACROSS = 6;

/**
 * Layers, so that every edge runs the same way: to the right, or down if a phone has no room for
 * that. Nothing if the graph has a cycle, or too many layers or too long a one.
 */
export function layOutLayers(count: number, edges: [number, number][]): Placement | undefined {
  const depths = depthsOf(count, edges);
  if (!depths) return undefined;
  const layers: number[][] = [];
  for (const [node, depth] of depths.entries()) layers[depth] = [...(layers[depth] ?? []), node];
  const children = depths.map((_, node) =>
    edges.flatMap(([from, to]) => (from === node ? to : [])),
  );
  const isTree = new Set(children.flat()).size === edges.length && edges.length === count - 1;
  const forest = isTree ? layOutForest(children) : undefined;
  const longest = Math.max(
    ...(forest?.map(({ x }) => x + 1) ?? layers.map(({ length }) => length)),
  );
  if (Math.max(longest, layers.length) > 8 || Math.min(longest, layers.length) > ACROSS) {
    return undefined;
  }
  const place = (node: number): number => {
    if (forest) return forest[node].x;
    const layer = layers[depths[node]];
    return layer.indexOf(node) - (layer.length - 1) / 2;
  };
  // Sorting each layer by the mean place of its neighbours leaves few crossings.
  for (const layer of [...layers, ...layers.toReversed(), ...layers]) {
    const means = new Map(
      layer.map((node) => {
        const near = edges.flatMap(([a, b]) => (a === node ? b : b === node ? a : []));
        return [node, near.reduce((sum, other) => sum + place(other), 0) / (near.length || 1)];
      }),
    );
    layer.sort((a, b) => (means.get(a) ?? 0) - (means.get(b) ?? 0));
  }
  const runsDown =
    layers.length > ACROSS || ((isTree || longest > layers.length + 1) && longest <= ACROSS);
  const [columns, rows] = runsDown ? [longest, layers.length] : [layers.length, longest];
  const step = (most: number, room: number, items: number): number =>
    Math.min(most, room / (items - 1));
  const [across, down] = [step(104, 320, columns), Math.max(62, step(isTree ? 68 : 88, 260, rows))];
  const points = depths.map((depth, node) =>
    runsDown
      ? { x: place(node) * across, y: depth * down }
      : { x: depth * across, y: place(node) * down },
  );
  return fitted(points, 1);
}

/** Turns the longest way across to lie from left to right. */
function turnedFlat(points: Point[]): Point[] {
  let [longest, angle] = [0, 0];
  for (const [at, a] of points.entries()) {
    for (const b of points.slice(at + 1)) {
      const length = Math.hypot(b.x - a.x, b.y - a.y);
      if (length > longest) [longest, angle] = [length, Math.atan2(b.y - a.y, b.x - a.x)];
    }
  }
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}

function fitted(points: Point[], scale: number): Placement {
  const least = (axis: keyof Point): number => Math.min(...points.map((point) => point[axis]));
  const [left, top] = [least("x"), least("y")];
  const placed = points.map(({ x, y }) => ({
    x: (x - left) * scale + MARGIN,
    y: (y - top) * scale + MARGIN,
  }));
  const most = (axis: keyof Point): number =>
    Math.ceil(Math.max(MARGIN, ...placed.map((point) => point[axis])) + MARGIN);
  return { width: most("x"), height: most("y"), points: placed };
}

/**
 * Each node's column and depth, with a parent centred over its children. `undefined` among the
 * children keeps a place empty. A node on a cycle becomes a root.
 */
export function layOutForest(children: (number | undefined)[][]): Point[] {
  const points: Point[] = [];
  const seen = new Set<number>();
  let next = 0;
  const place = (node: number | undefined, depth: number): number[] => {
    if (node === undefined) {
      next += 0.5;
      return [next - 0.5];
    }
    if (seen.has(node)) return [];
    seen.add(node);
    const isLeaf = children[node].every((child) => child === undefined || seen.has(child));
    const below = isLeaf ? [next++] : children[node].flatMap((child) => place(child, depth + 1));
    points[node] = { x: Math.max(0, (below[0] + below[below.length - 1]) / 2), y: depth };
    return [points[node].x];
  };
  const held = new Set(children.flat());
  const nodes = [...children.keys()];
  for (const node of [...nodes.filter((root) => !held.has(root)), ...nodes]) place(node, 0);
  return points;
}

/** Spreads columns and depths over a picture of a set size. */
export function spread(points: Point[], width: number, height: number): Point[] {
  const most = (axis: keyof Point): number => Math.max(0, ...points.map((point) => point[axis]));
  const across = Math.min(56, (width - 2 * MARGIN) / (most("x") || 1));
  const down = Math.min(60, (height - 2 * MARGIN) / (most("y") || 1));
  const left = (width - most("x") * across) / 2;
  return points.map(({ x, y }) => ({ x: left + x * across, y: MARGIN + y * down }));
}
