import { disjointSets, type Edge, type Graph } from "../graph.ts";
import { seeded } from "../random.ts";
import { blankOf, within } from "./cells.ts";
import { type EdgesOf, type GraphPart, graphHandler, graphIn, type TreeShape } from "./graph.ts";
import { cycleIn, unreachedIn } from "./graph-rules.ts";
import type { Adds, PartHandler } from "./handler.ts";
import type { Fields } from "./values.ts";

/** A connected graph with no cycle. If it is directed, its edges lead away from the first vertex. */
export function tree<Name extends string, Shape extends TreeShape>(
  name: Name,
  shape: Shape,
): GraphPart<"tree"> & Adds<Record<Name, EdgesOf<Shape>>> {
  const whole = { ...shape, edges: `${shape.vertices} - 1`, connected: true };
  return { kind: "tree", name, first: 1, ...whole, handler: treeHandler(name, whole) };
}

/** The edges once `count` vertices from `start` are each merged into a neighbour, and the rest renumbered. */
function contracted({ edges, first }: Graph, start: number, count: number): Edge[] {
  const low = first + start;
  const isGone = (vertex: number): boolean => vertex >= low && vertex < low + count;
  const sets = disjointSets(first + edges.length + 1);
  const merged = new Set<Edge>();
  // A vertex goes into its parent if it can, so that edges keep their direction.
  for (const [end, other] of [
    ["to", "from"],
    ["from", "to"],
  ] as const) {
    for (const edge of edges) {
      if (merged.has(edge) || !isGone(sets.root(edge[end]))) continue;
      sets.merge(sets.root(edge[end]), sets.root(edge[other]));
      merged.add(edge);
    }
  }
  const renumbered = (vertex: number): number => {
    const root = sets.root(vertex);
    return root < low ? root : root - count;
  };
  return edges
    .filter((edge) => !merged.has(edge))
    .map((edge) => ({ ...edge, from: renumbered(edge.from), to: renumbered(edge.to) }));
}

function treeHandler(name: string, shape: Parameters<typeof graphHandler>[1]): PartHandler {
  const base = graphHandler(name, shape);
  const treeIn = (input: Fields): Graph => graphIn(name, shape, input);
  const [count, vertices] = base.axes;
  const remove = (input: Fields, start: number, many: number): Fields => ({
    [name]: contracted(treeIn(input), start, many),
  });
  return {
    ...base,
    // An edge goes only with a vertex.
    axes: [
      { ...count, remove: undefined },
      { ...vertices, remove },
    ],
    rules: [
      {
        required: true,
        broken: (input) => cycleIn(treeIn(input)) ?? unreachedIn(treeIn(input)),
      },
    ],
    resize(input, [length]) {
      const { edges, first } = treeIn(input);
      if (length <= edges.length) return remove(input, length + 1, edges.length - length);
      const random = seeded(length);
      const weight = shape.weight && { weight: blankOf(within(shape.weight, input)) };
      const leaves = Array.from({ length: length - edges.length }, (_, more) => {
        const last = first + edges.length + more;
        return { from: random.integer(first, last), to: last + 1, ...weight };
      });
      return { [name]: [...edges, ...leaves] };
    },
  };
}
