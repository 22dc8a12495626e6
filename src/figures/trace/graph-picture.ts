// An adjacency list as a graph, and an array of parents as a forest.

import type { GraphEdge, GraphNode } from "../../core/scenes/graph.ts";
import { isTrue } from "../../core/trace/events.ts";
import { EVENT, NONE, payloadOf } from "../../core/trace/trace.ts";
import { layOutForest, layOutGraph, MARGIN, type Placement, spread } from "../graph-layout.ts";
import { type Adjacency, adjacencyOf, linksAt } from "./adjacency.ts";
import { arrayPicture } from "./array-picture.ts";
import type { Drawing, Picture, ShownVariable } from "./drawing.ts";
import type { Pointer } from "./indexing.ts";
import { pointersInto } from "./markers.ts";
import { matrixOf } from "./matrix.ts";
import type { Study } from "./study.ts";
import { shortened } from "./values.ts";

/** A graph's units in a rem. */
export const UNITS = 16;

type Plan = Adjacency & Placement;
const plans = new WeakMap<Study, Map<number, Plan | undefined>>();

/** The layout of the finished graph, so that nodes stay put while its edges are read. */
function planOf({ study, value }: Drawing): Plan | undefined {
  const known = plans.get(study) ?? new Map<number, Plan | undefined>();
  plans.set(study, known);
  if (!known.has(value)) {
    const family = study.families.ofValue(value);
    const graph = family && adjacencyOf(study, family, payloadOf(value));
    const at = (vertex: number): number => graph?.vertices.indexOf(vertex) ?? 0;
    const edges = graph?.links.map(({ from, to }): [number, number] => [at(from), at(to)]) ?? [];
    known.set(value, graph && { ...graph, ...layOutGraph(graph.vertices.length, edges) });
  }
  return known.get(value);
}

const tagsAt = (pointers: (Pointer | undefined)[][], vertex: number): Pointer[] =>
  [
    ...new Map(
      pointers.flatMap(([first]) => (first?.at === vertex ? [[first.name, first]] : [])),
    ).values(),
  ].slice(0, 2);

/** Nothing if this graph is too large to draw. */
export function graphPicture(drawing: Drawing): Picture | undefined {
  const { study, moment, value, all } = drawing;
  const { events, history, families } = study;
  const plan = planOf(drawing);
  if (!plan) return undefined;
  const { vertices, points, width, height } = plan;
  const last = vertices.at(-1) ?? 0;
  const length = Math.max(last + 1, families.ofValue(value)?.length ?? 0);
  const byVertex = all.filter((shown) => {
    const family = families.ofValue(shown.value);
    if (!family || family.items || !/row|forest/.test(shown.view) || family.inserts > 0)
      return false;
    return family.length > last && family.length <= length + 1;
  });
  const holdsBooleans = (shown: ShownVariable): boolean =>
    [...(families.ofValue(shown.value)?.values ?? [])].some(
      (item) => events.scalar(item)?.kind === "boolean",
    );
  const writes = (shown: ShownVariable): number => families.ofValue(shown.value)?.writes ?? 0;
  const tinting = byVertex.find(holdsBooleans);
  const [labelling] = byVertex
    .filter((shown) => !holdsBooleans(shown))
    .sort((a, b) => writes(b) - writes(a));
  const pointers = [drawing, ...byVertex].flatMap((shown) =>
    pointersInto({ ...drawing, ...shown }),
  );
  const nodes = vertices.map((vertex, at): GraphNode => {
    const [tint, label] = [tinting, labelling].map(
      (shown) => shown && history.contentsAt(payloadOf(shown.value), moment.time)[vertex],
    );
    const written = [label, tint].filter((write) => write !== undefined);
    const tags = tagsAt(pointers, vertex);
    return {
      ...points[at],
      label: `${vertex}`,
      tags,
      detail:
        label === undefined
          ? undefined
          : shortened(study.families.cellText(events.text(events.value(label))), 8),
      isFilled: tint !== undefined && isTrue(events.text(events.value(tint))),
      tone: written.some((write) => moment.wrote(write)) ? "red" : tags[0]?.tone,
      action: written.length > 0 ? moment.why(written[0]) : undefined,
    };
  });
  const links = linksAt(study, payloadOf(value), plan.target, moment.time, vertices).filter(
    ({ from, to }) => from !== to && vertices.includes(from) && vertices.includes(to),
  );
  const isMutual = plan.links.every((link) =>
    plan.links.some(
      ({ from, to, weight }) => from === link.to && to === link.from && weight === link.weight,
    ),
  );
  const isTagged = (vertex: number): boolean => tagsAt(pointers, vertex).length > 0;
  const edges = links.flatMap(({ from, to, weight }): GraphEdge | [] => {
    const hasReverse = links.some((link) => link.from === to && link.to === from);
    if (isMutual && hasReverse && from > to) return [];
    return {
      from: vertices.indexOf(from),
      to: vertices.indexOf(to),
      label: weight,
      isDirected: !isMutual,
      isBent: hasReverse && !isMutual,
      tone: isTagged(from) && isTagged(to) ? "blue" : undefined,
    };
  });
  const legend = [
    labelling && `▭ ${labelling.variable.name}`,
    tinting && `● ${tinting.variable.name}`,
  ];
  return {
    scenes: [{ kind: "graph", width, height, nodes, edges }],
    hint: legend.filter(Boolean).join("  "),
    width: Math.max(10, width / UNITS),
    height: height / UNITS,
  };
}

/** Each item points at its parent, with the array itself below. */
export function forestPicture(drawing: Drawing): Picture {
  const row: Drawing = { ...drawing, view: "row" };
  const [matrix, array] = [matrixOf(row), arrayPicture(row)];
  const { moment, study } = drawing;
  const items = Array.from({ length: Math.min(matrix.columns, 40) }, (_, at) => matrix.at(0, at));
  // A cell that is never assigned, as is cell 0 when the items count from 1, is no node.
  const isAssigned = (at: number): boolean => {
    const write = study.history.contentsAt(payloadOf(drawing.value), study.events.count)[at];
    return at > 0 || write === undefined || study.events.kind(write) !== EVENT.make;
  };
  const indices = [...items.keys()].filter((at) => items[at] && isAssigned(at));
  const parents = indices.map((at) => indices.indexOf(Number(items[at]?.scalar.text)));
  const children = indices.map((_, node) =>
    [...parents.keys()].filter((child) => parents[child] === node && child !== node),
  );
  const width = Math.min(520, items.length * 42 + MARGIN);
  const height = 2 * MARGIN + Math.min(3, items.length >> 1) * 46;
  const points = spread(layOutForest(children), width, height);
  const pointers = pointersInto(row);
  const isWritten = (node: number): boolean => moment.wrote(items[indices[node]]?.write ?? NONE);
  const nodes = indices.map(
    (at, node): GraphNode => ({
      ...points[node],
      label: `${at}`,
      tags: tagsAt(pointers, at),
      isFilled: parents[node] === node,
      action: moment.why(items[at]?.write ?? 0),
    }),
  );
  const edges = parents.flatMap((to, from): GraphEdge | [] =>
    to < 0 || to === from
      ? []
      : { from, to, isDirected: true, tone: isWritten(from) ? "red" : undefined },
  );
  return {
    scenes: [{ kind: "graph", width, height, nodes, edges }, ...array.scenes],
    width: Math.max(array.width, width / UNITS),
    height: array.height + height / UNITS + 0.5,
  };
}
