import {
  disjointSets,
  type Graph,
  neighboursOf,
  pairOf,
  topologicalOrder,
  verticesOf,
} from "../graph.ts";
import { particle } from "../particle.ts";
import type { Text } from "../text.ts";
import { firstRepeat } from "./unique.ts";

const named = ({ edges }: Graph, at: number): { en: string; ko: string } => {
  const ends = `(${edges[at].from} ${edges[at].to})`;
  return { en: `Edge ${at + 1} ${ends}`, ko: `${at + 1}번째 간선${ends}` };
};

export function loopIn(graph: Graph): Text | undefined {
  const at = graph.edges.findIndex(({ from, to }) => from === to);
  if (at < 0) return;
  const edge = named(graph, at);
  return {
    en: `${edge.en} joins a vertex to itself, which the contest never gives. Change one end.`,
    ko: `${edge.ko}은 양 끝이 같은데, 원래 문제에서는 주어지지 않습니다. 한쪽 끝을 바꿔 주세요.`,
  };
}

export function repeatIn(graph: Graph): Text | undefined {
  const [first, second] = firstRepeat(graph.edges, (edge) => pairOf(edge, graph.directed)) ?? [];
  if (second === undefined) return;
  const edge = named(graph, second);
  return {
    en: `${edge.en} joins the same vertices as edge ${first + 1}, which the contest never gives. Remove one.`,
    ko: `${edge.ko}은 ${first + 1}번째 간선과 같은 정점을 잇는데, 원래 문제에서는 주어지지 않습니다. 하나를 지워 주세요.`,
  };
}

/** How many vertices of a cycle a message lists. */
const MOST_LISTED = 8;

export function directedCycleIn(graph: Graph): Text | undefined {
  const ordered = new Set(topologicalOrder(graph));
  if (ordered.size === graph.vertices) return;
  // Every vertex that is left has a predecessor that is left, so walking back must come round.
  const before = new Map<number, number>();
  for (const { from, to } of graph.edges) if (!ordered.has(from)) before.set(to, from);
  const walk = new Set<number>();
  let [vertex] = before.keys();
  for (; !walk.has(vertex); vertex = before.get(vertex) as number) walk.add(vertex);
  const cycle = [...walk].slice([...walk].indexOf(vertex) + 1).reverse();
  const middle = cycle.length > MOST_LISTED ? [...cycle.slice(0, MOST_LISTED), "…"] : cycle;
  const path = [vertex, ...middle, vertex].join(" → ");
  return {
    en: `The edges go round in a cycle: ${path}. Remove or reverse one of them.`,
    ko: `간선이 사이클(${path})을 이룹니다. 그중 하나를 지우거나 방향을 바꿔 주세요.`,
  };
}

export function cycleIn(graph: Graph): Text | undefined {
  const sets = disjointSets(graph.first + graph.vertices);
  for (const [at, { from, to }] of graph.edges.entries()) {
    if (sets.root(from) === sets.root(to)) {
      const edge = named(graph, at);
      return {
        en: `${edge.en} closes a cycle, and a tree has none. Move one end to a vertex that is not yet joined.`,
        ko: `${edge.ko} 때문에 사이클이 생기는데, 트리에는 사이클이 없습니다. 한쪽 끝을 아직 이어지지 않은 정점으로 바꿔 주세요.`,
      };
    }
    sets.merge(sets.root(from), sets.root(to));
  }
  return undefined;
}

export function unreachedIn(graph: Graph): Text | undefined {
  const next = neighboursOf(graph);
  const reached = new Set([graph.first]);
  for (const vertex of reached) for (const to of next[vertex] ?? []) reached.add(to);
  const lost = verticesOf(graph).find((vertex) => !reached.has(vertex));
  if (lost === undefined) return;
  return {
    en: `Vertex ${lost} cannot be reached from vertex ${graph.first}. Make an edge lead to it.`,
    ko: `정점 ${graph.first}에서 정점 ${particle(lost, "으로/로")} 갈 수 없습니다. 그 정점으로 가는 간선을 만들어 주세요.`,
  };
}
