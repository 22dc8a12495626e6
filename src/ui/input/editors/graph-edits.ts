// Changes to a graph or a tree, which keep the rest of the input in step.
import type { Fields, Format } from "../../../core/format.ts";
import { blankOf, within } from "../../../core/formats/cells.ts";
import { evaluate, mentions } from "../../../core/formats/expression.ts";
import type { GraphPart } from "../../../core/formats/graph.ts";
import { handlersOf } from "../../../core/formats/parts.ts";
import type { Edge } from "../../../core/graph.ts";
import { settled } from "./item-edits.ts";

export type AnyGraph = GraphPart<string>;

export const edgesIn = (part: AnyGraph, input: Fields): Edge[] => input[part.name] as Edge[];

/** It has the least weight that is allowed, or 1 in place of 0. */
export function newEdge({ weight }: AnyGraph, input: Fields, from: number, to: number): Edge {
  if (!weight) return { from, to };
  const cells = within(weight, input);
  const isOneAllowed = "min" in cells && cells.min <= 1 && cells.max >= 1;
  return { from, to, ...{ weight: isOneAllowed ? 1 : blankOf(cells) } };
}

/** The later vertices are renumbered, in each part that has a value for a vertex or that names one. */
export function withoutVertex(
  format: Format,
  input: Fields,
  part: AnyGraph,
  vertex: number,
): Fields {
  const { vertices, first } = part;
  const count = input[vertices] as number;
  const next: Fields = { ...input, [vertices]: count - 1 };
  for (const { axes, fields } of handlersOf(format)) {
    for (const { size, remove } of axes) {
      const runsAlong = mentions(size, vertices) && evaluate(size as string, input) === count;
      if (runsAlong) Object.assign(next, remove?.(next, vertex - first, 1));
    }
    for (const [name, { min, max }] of Object.entries(fields)) {
      const isVertex =
        min === first && mentions(max, vertices) && evaluate(max, input) === count - 1 + first;
      const isSize = handlersOf(format).some((each) => each.axes.some(({ size }) => size === name));
      if (isVertex && !isSize && (input[name] as number) > vertex)
        next[name] = (input[name] as number) - 1;
    }
  }
  return next;
}

/** For each vertex of a tree but the first, the index of the edge to its parent. */
export function edgesUp(edges: Edge[], first: number): Map<number, number> {
  const touching = Array.from({ length: first + edges.length + 1 }, (): number[] => []);
  for (const [index, { from, to }] of edges.entries()) {
    touching[from]?.push(index);
    touching[to]?.push(index);
  }
  const up = new Map([[first, -1]]);
  for (const [vertex] of up) {
    for (const index of touching[vertex]) {
      const other = edges[index].from + edges[index].to - vertex;
      if (!up.has(other)) up.set(other, index);
    }
  }
  up.delete(first);
  return up;
}

/** A tree with a vertex, and all below it, hung under another. Nothing if that one is below it. */
export function moved(
  edges: Edge[],
  first: number,
  vertex: number,
  parent: number,
): Edge[] | undefined {
  const up = edgesUp(edges, first);
  for (let at = parent; at !== first; ) {
    const edge = edges[up.get(at) ?? -1];
    if (at === vertex || !edge) return undefined;
    at = edge.from + edge.to - at;
  }
  const index = up.get(vertex);
  return index === undefined
    ? undefined
    : edges.with(index, { ...edges[index], from: parent, to: vertex });
}

export function withLeaf(format: Format, input: Fields, part: AnyGraph, parent: number): Fields {
  const count = input[part.vertices] as number;
  const edges = [...edgesIn(part, input), newEdge(part, input, parent, part.first + count)];
  return settled(
    format,
    { ...input, [part.vertices]: count + 1, [part.name]: edges },
    part.vertices,
  );
}
