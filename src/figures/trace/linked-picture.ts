// Objects that link to their own kind, as a list or a tree.

import type { GraphEdge, GraphNode } from "../../core/scenes/graph.ts";
import { isObject } from "../../core/trace/events.ts";
import { payloadOf } from "../../core/trace/trace.ts";
import { layOutForest, MARGIN, spread } from "../graph-layout.ts";
import type { Drawing, Picture } from "./drawing.ts";
import { UNITS } from "./graph-picture.ts";
import { TONES } from "./indexing.ts";
import { shortened } from "./values.ts";

const MOST_NODES = 31;
const PER_LINE = 7;
const PITCH = 72;

/** One picture holds every node of the class that a variable reaches. */
export function linkedPicture({ study, moment, value, all }: Drawing): Picture {
  const { events, history, families, variables } = study;
  const family = families.ofValue(value);
  const holders = all.filter((shown) => families.ofValue(shown.value) === family);
  const fieldsOf = (object: number): number[] => [...history.contentsAt(object, moment.time)];
  const linksOf = (object: number): number[] =>
    fieldsOf(object).filter((write) => family?.links.has(events.key(write)));
  const found = new Set(holders.map((shown) => payloadOf(shown.value)));
  for (const object of found) {
    for (const write of linksOf(object)) {
      const next = events.value(write);
      if (isObject(next) && found.size < MOST_NODES) found.add(payloadOf(next));
    }
  }
  // In the order that they were made, so that a node stays put when its links change.
  const objects = [...found].sort((a, b) => a - b);
  const nodeOf = (write: number): number =>
    isObject(events.value(write)) ? objects.indexOf(payloadOf(events.value(write))) : -1;
  const isBack = (write: number): boolean =>
    /^(prev|pre|parent|before)/i.test(events.text(events.key(write)));
  const isTree = linksOf(objects[0]).filter((write) => !isBack(write)).length > 1;
  const room = Math.min(family?.count ?? 1, MOST_NODES);
  const width = isTree
    ? Math.min(520, room * 30 + 2 * MARGIN)
    : (Math.min(room, PER_LINE) - 1) * PITCH + 2 * MARGIN;
  const height =
    2 * MARGIN + (isTree ? Math.min(4, room >> 1) * 52 : Math.floor((room - 1) / PER_LINE) * PITCH);
  const children = objects.map((object) =>
    linksOf(object).flatMap((write) =>
      isBack(write) ? [] : [nodeOf(write) < 0 ? undefined : nodeOf(write)],
    ),
  );
  const points = isTree
    ? spread(layOutForest(children), width, height)
    : objects.map((_, at) => {
        const [line, place] = [Math.floor(at / PER_LINE), at % PER_LINE];
        const column = line % 2 === 0 ? place : PER_LINE - 1 - place;
        return { x: MARGIN + column * PITCH, y: MARGIN + line * PITCH };
      });
  const nodes = objects.map((object, at): GraphNode => {
    const label = fieldsOf(object).find((write) => {
      const scalar = events.scalar(events.value(write));
      return scalar && scalar.kind !== "null";
    });
    const tags = holders
      .filter((shown) => payloadOf(shown.value) === object)
      .map(({ variable }) => ({
        name: variable.name,
        tone: TONES[variables.all.indexOf(variable) % TONES.length],
      }));
    return {
      ...points[at],
      label: label === undefined ? "·" : shortened(events.text(events.value(label)), 6),
      tags: tags.slice(-2),
      tone: fieldsOf(object).some((write) => moment.wrote(write)) ? "red" : undefined,
      action: moment.why(Math.max(0, ...fieldsOf(object))),
    };
  });
  const edges = objects.flatMap((object, from) =>
    linksOf(object).flatMap((write): GraphEdge | [] => {
      const to = nodeOf(write);
      if (to < 0 || to === from) return [];
      const hasReverse = linksOf(objects[to]).some((other) => nodeOf(other) === from);
      const isBent = hasReverse || (!isTree && Math.abs(to - from) > 1);
      return { from, to, isBent, isDirected: true, tone: moment.wrote(write) ? "red" : undefined };
    }),
  );
  return {
    scenes: [{ kind: "graph", width, height, nodes, edges }],
    width: Math.max(8, width / UNITS),
    height: height / UNITS,
  };
}
