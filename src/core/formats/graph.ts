import { type Edge, type Graph, pairOf, topologicalOrder, verticesOf } from "../graph.ts";
import type { Random } from "../random.ts";
import type { Text } from "../text.ts";
import { randomRow, within } from "./cells.ts";
import type { Item } from "./columns.ts";
import { directedCycleIn, loopIn, repeatIn, unreachedIn } from "./graph-rules.ts";
import type { Adds, OwnPart } from "./handler.ts";
import { rowsHandler } from "./rows.ts";
import { fair } from "./skew.ts";
import { fillUnique } from "./unique.ts";
import type { Column, Fields, Rule, Size, ValuesOf } from "./values.ts";

export interface TreeShape {
  /** The name of the number that counts them. */
  vertices: string;
  /** The first vertex's number. It is 1 if left out. */
  first?: 0 | 1;
  weight?: Column;
  directed?: boolean;
}

export interface GraphShape extends TreeShape {
  edges: Size;
  until?: string;
  acyclic?: boolean;
  connected?: boolean;
  /** No two edges join the same vertices. */
  distinct?: boolean;
  loops?: boolean;
}

export interface GraphPart<Kind extends string = "graph"> extends OwnPart<Kind>, GraphShape {
  name: string;
  first: 0 | 1;
}

export type EdgesOf<Shape> = (Shape extends { weight: infer Weight }
  ? Edge & ValuesOf<{ weight: Weight }>
  : Edge)[];

/** An edge a line: its two ends, and its weight if it has one. */
export function graph<Name extends string, Shape extends GraphShape>(
  name: Name,
  shape: Shape,
): GraphPart & Adds<Record<Name, EdgesOf<Shape>>> {
  return { kind: "graph", name, first: 1, ...shape, handler: graphHandler(name, shape) };
}

export function graphIn(name: string, shape: TreeShape, input: Fields): Graph {
  const { vertices, first = 1, directed } = shape;
  return { vertices: input[vertices] as number, first, directed, edges: input[name] as Edge[] };
}

/** The order in which a new graph's vertices are joined. Without cycles, edges go forwards in it. */
function joiningOrder(graph: Graph, { connected }: GraphShape, random: Random): number[] {
  const all = verticesOf(graph);
  if (random.chance(0.3)) return all;
  return connected ? [...all.slice(0, 1), ...random.shuffled(all.slice(1))] : random.shuffled(all);
}

/**
 * These edges, and random ones up to `count`. A new graph mostly begins as a tree, since uniform
 * edges seldom make a long path. A skewed source makes that tree a path or a star.
 */
function filled(shape: GraphShape, graph: Graph, count: number, random: Random): Edge[] {
  const { directed, acyclic, connected, distinct, loops } = shape;
  const even = fair(random);
  const isNew = graph.edges.length === 0;
  const sorted = acyclic && !isNew ? topologicalOrder(graph) : [];
  const order = sorted.length === graph.vertices ? sorted : joiningOrder(graph, shape, even);
  const edge = (a: number, b: number): Edge =>
    directed || even.chance(0.5)
      ? { from: order[a], to: order[b] }
      : { from: order[b], to: order[a] };

  const treeSize =
    isNew && (connected || even.chance(0.75)) ? Math.min(count, order.length - 1) : 0;
  const tree = Array.from({ length: treeSize }, (_, at) => edge(random.integer(0, at), at + 1));
  const taken = new Set(
    distinct ? [...graph.edges, ...tree].map((each) => pairOf(each, directed)) : [],
  );
  const draw = (): Edge => {
    const [a, b] = [even.integer(0, order.length - 1), even.integer(0, order.length - 1)];
    return acyclic && a > b ? edge(b, a) : edge(a, b);
  };
  const admits = (each: Edge): boolean =>
    (each.from !== each.to || (loops === true && !acyclic)) &&
    (!distinct || taken.size < taken.add(pairOf(each, directed)).size);
  const edges = fillUnique([...graph.edges, ...tree], count, draw, admits);
  return isNew && even.chance(0.7) ? even.shuffled(edges) : edges;
}

export function graphHandler(name: string, shape: GraphShape): ReturnType<typeof rowsHandler> {
  const { vertices, first = 1, weight, directed, acyclic, connected, distinct, loops } = shape;
  const vertex = { min: first, max: first ? vertices : `${vertices} - 1` };
  const [from, to] = directed
    ? [
        { en: "from", ko: "출발 정점" },
        { en: "to", ko: "도착 정점" },
      ]
    : [
        { en: "one end", ko: "한쪽 끝" },
        { en: "the other end", ko: "다른 쪽 끝" },
      ];
  const columns = {
    from: { ...vertex, label: from },
    to: { ...vertex, label: to },
    ...(weight && { weight: { label: { en: "weight", ko: "가중치" }, ...weight } }),
  };
  const base = rowsHandler(
    name,
    { count: shape.edges, until: shape.until, columns },
    {
      noun: { en: "edge", ko: "간선" },
      fill(items, [count], input, random) {
        const edges = filled(
          shape,
          graphIn(name, shape, { ...input, [name]: items }),
          count,
          random,
        );
        if (!weight) return edges;
        const weights = randomRow(count, within(weight, input), random);
        return edges.map(
          ({ from, to }, at): Item => ({ from, to, weight: items[at]?.weight ?? weights[at] }),
        );
      },
    },
  );
  const rule = (fault: (graph: Graph) => Text | undefined, required = false): Rule<Fields> => ({
    required,
    broken: (input) => fault(graphIn(name, shape, input)),
  });
  return {
    ...base,
    rules: [
      ...(acyclic ? [rule(directedCycleIn, true)] : []),
      ...(loops ? [] : [rule(loopIn)]),
      ...(distinct ? [rule(repeatIn)] : []),
      ...(connected ? [rule(unreachedIn)] : []),
    ],
    fits([count, size]) {
      const pairs = (size * (size - 1)) / (directed && !acyclic ? 1 : 2) + (loops ? size : 0);
      const most = distinct || pairs === 0 ? pairs : Infinity;
      return count <= most && (!connected || count >= size - 1);
    },
  };
}
