export type Edge = { from: number; to: number };

/** A graph whose vertices are numbered from `first`. */
export interface Graph {
  vertices: number;
  first: number;
  edges: Edge[];
  directed?: boolean;
}

/** The vertices that each vertex's edges lead to, by its number. */
export function neighboursOf({ vertices, first, edges, directed }: Graph): number[][] {
  const next = Array.from({ length: first + vertices }, (): number[] => []);
  for (const { from, to } of edges) {
    next[from].push(to);
    if (!directed) next[to].push(from);
  }
  return next;
}

export const verticesOf = ({ vertices, first }: Graph): number[] =>
  Array.from({ length: vertices }, (_, at) => first + at);

/** Edges go from earlier to later in it. It leaves out the vertices on a cycle, and those after one. */
export function topologicalOrder(graph: Graph): number[] {
  const next = neighboursOf(graph);
  const waiting = next.map(() => 0);
  for (const { to } of graph.edges) waiting[to]++;
  const order = verticesOf(graph).filter((vertex) => waiting[vertex] === 0);
  for (const vertex of order)
    for (const to of next[vertex]) if (--waiting[to] === 0) order.push(to);
  return order;
}

/** The same for two edges that join the same vertices. */
export function pairOf({ from, to }: Edge, directed?: boolean): number {
  return directed || from < to ? from * 2 ** 26 + to : to * 2 ** 26 + from;
}

/** Disjoint sets of the numbers below `size`. Each set is known by its root. */
export function disjointSets(size: number): {
  root(of: number): number;
  merge(root: number, into: number): void;
} {
  const parents = Array.from({ length: size }, (_, at) => at);
  return {
    root(of) {
      let at = of;
      while (parents[at] !== at) at = parents[at] = parents[parents[at]];
      return at;
    },
    merge(root, into) {
      parents[root] = into;
    },
  };
}
