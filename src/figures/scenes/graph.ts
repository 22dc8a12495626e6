import type { Tone } from "../../core/look.ts";
import type { GraphEdge, GraphNode, GraphScene } from "../../core/scenes/graph.ts";
import type { Action, Titled } from "../../core/scenes/kind.ts";
import { grouped } from "../../core/text.ts";
import { type Edge, planGraph } from "../graph-plan.ts";
import { type Shown, titled, written } from "./window.ts";

interface Style {
  /** Replaces a vertex's number, or an edge's weight. */
  label?: Shown;
  tone?: Tone;
  faint?: boolean;
  action?: Action;
}

interface VertexStyle extends Style {
  /** Written under it, such as its distance. */
  detail?: Shown;
  /** Shaded, as visited or settled. */
  filled?: boolean;
  /** Said to be the chosen one by a screen reader. */
  current?: boolean;
  /** A name from the code, written over it in its tone. */
  tag?: string;
}

export interface GraphOptions<E> extends Titled {
  /** The first vertex's number. Left out, 1. */
  first?: number;
  directed?: boolean;
  /** Draws it in layers if it has no cycle. Left out, a directed graph with no weights is. */
  layered?: boolean;
  /** The vertex whose surroundings are drawn when the graph is too large to draw whole. */
  around?: number;
  vertex?(vertex: number): VertexStyle | undefined;
  edge?(edge: E, index: number): Style | undefined;
}

/** A graph of `count` vertices. The same edges always give the same places. */
export function drawGraph<E extends Edge>(
  count: number,
  edges: readonly E[],
  options: GraphOptions<E> = {},
): GraphScene {
  const { first = 1, directed = false, around = first } = options;
  const { layered = directed && edges[0]?.weight === undefined } = options;
  const plan = planGraph(count, edges, { first, layered, around });
  const nodes = plan.vertices.map(({ vertex, x, y }): GraphNode => {
    const {
      label = vertex,
      detail,
      tone,
      current,
      filled,
      faint,
      tag,
      action,
    } = options.vertex?.(vertex) ?? {};
    return {
      ...{ x, y, tone, current, action, isFilled: filled, isFaint: faint, label: written(label) },
      detail: detail === undefined ? undefined : written(detail),
      tags: tag ? [{ name: tag, tone: tone ?? "blue" }] : undefined,
    };
  });
  const drawn = plan.edges.map(({ index, ...route }): GraphEdge => {
    const edge = edges[index];
    const { label = edge.weight ?? "", tone, faint, action } = options.edge?.(edge, index) ?? {};
    return { ...route, tone, action, isDirected: directed, isFaint: faint, label: written(label) };
  });
  const [all, allEdges] = [grouped(count), grouped(edges.length)];
  const part = {
    en: `(${nodes.length} of ${all} vertices, ${drawn.length} of ${allEdges} edges)`,
    ko: `(정점 ${all}개 중 ${nodes.length}개, 간선 ${allEdges}개 중 ${drawn.length}개)`,
  };
  const isWhole = nodes.length === count && drawn.length === edges.length;
  const { width, height } = plan;
  const title = titled(options.title, isWhole ? undefined : part);
  return { kind: "graph", ...title, width, height, nodes, edges: drawn };
}
