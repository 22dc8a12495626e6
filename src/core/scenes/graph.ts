import type { Tone } from "../look.ts";
import type { Action, SceneKind, Titled } from "./kind.ts";

export interface GraphNode {
  /** Its centre, in the units of the scene's size. A node is 32 across. */
  x: number;
  y: number;
  label: string;
  /** Written under it, such as its distance. */
  detail?: string;
  isFilled?: boolean;
  isFaint?: boolean;
  current?: boolean;
  tone?: Tone;
  /** The variables that point at it. */
  tags?: { name: string; tone: Tone }[];
  action?: Action;
}

export interface GraphEdge {
  /** Indices in `nodes`. */
  from: number;
  to: number;
  label?: string;
  isDirected?: boolean;
  /** Curved, so that it passes other nodes or the edge that runs the other way. */
  isBent?: boolean;
  /** In place of `isBent`: how far to its left it is pulled. */
  bend?: number;
  /** How far along it its label lies, from 0 to 1. */
  labelAt?: number;
  isFaint?: boolean;
  tone?: Tone;
  action?: Action;
}

/** Nodes and edges at given places: a graph, a linked list or a tree. */
export interface GraphScene extends Titled {
  kind: "graph";
  width: number;
  height: number;
  nodes: GraphNode[];
  edges: GraphEdge[];
}

export const graph: SceneKind<GraphScene> = {
  kind: "graph",
  verbatim: ["nodes", "edges"],
  faults: ({ nodes, edges }) =>
    edges.some(({ from, to }) => !nodes[from] || !nodes[to])
      ? [
          {
            en: "An edge joins a node that is not there. Check its indices.",
            ko: "없는 노드를 잇는 간선이 있습니다. 간선의 인덱스를 확인하세요.",
          },
        ]
      : [],
  examples: [
    {
      kind: "graph",
      width: 200,
      height: 100,
      nodes: [
        { x: 40, y: 50, label: "1", detail: "0", isFilled: true },
        { x: 160, y: 50, label: "2", tags: [{ name: "next", tone: "blue" }] },
      ],
      edges: [{ from: 0, to: 1, label: "7", isDirected: true }],
    },
  ],
};
