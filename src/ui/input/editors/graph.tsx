import { useState } from "preact/hooks";
import { setNumber } from "../../../core/edit.ts";
import type { GraphPart } from "../../../core/formats/graph.ts";
import { type Edge, pairOf } from "../../../core/graph.ts";
import { useSay } from "../../context.ts";
import { Button } from "../../controls/Button.tsx";
import { Drawing, useSelection } from "./Drawing.tsx";
import { edgesIn, newEdge, withoutVertex } from "./graph-edits.ts";
import { ColumnTable } from "./Items.tsx";
import { countLimits, withItems } from "./item-edits.ts";
import { editors, type PartProps } from "./Parts.tsx";
import { phrases, words } from "./words.ts";

editors.graph = function Graph({ model, part }: PartProps<GraphPart>) {
  const say = useSay();
  const [hasTable, showTable] = useState(false);
  const selection = useSelection(model, part);
  const { vertex, edge, count, choose } = selection;
  const { format } = model.source;
  const { cells } = model.state;
  const edges = edgesIn(part, cells);
  const { min, max } = countLimits(format, cells, part);
  const setEdges = (next: Edge[]): void => model.edit(withItems(format, cells, part, next));

  const join = (from: number, to: number): void => {
    const pair = pairOf({ from, to }, part.directed);
    const twin = part.distinct
      ? edges.findIndex((each) => pairOf(each, part.directed) === pair)
      : -1;
    if (twin >= 0) choose({ edge: twin });
    else if (edges.length >= max) choose({ refusal: phrases.mostEdges(max) });
    else {
      setEdges([...edges, newEdge(part, cells, from, to)]);
      choose({ edge: edges.length });
    }
  };
  const addVertex = (): void => {
    model.edit(setNumber(format, cells, part.vertices, count + 1));
    choose({ vertex: part.first + count });
  };
  const remove = (): void => {
    const next =
      vertex === undefined
        ? withItems(format, cells, part, edges.toSpliced(edge ?? 0, 1))
        : withoutVertex(format, cells, part, vertex);
    const least = vertex === undefined ? min : countLimits(format, next, part).min;
    const left = vertex === undefined ? edges.length - 1 : edgesIn(part, next).length;
    const isFixed = typeof part.edges === "string" && !(part.edges in cells);
    if (left < least) {
      choose({ refusal: phrases.leastEdges(least) });
      return;
    }
    // A count such as "N + 1" is met by adding or dropping edges.
    model.edit(isFixed ? setNumber(format, next, part.vertices, count - 1) : next);
    choose({});
  };
  const reverse = (at: number): void =>
    setEdges(edges.with(at, { ...edges[at], from: edges[at].to, to: edges[at].from }));

  const canRemove = vertex === undefined ? edge !== undefined : selection.canShrink;
  const hint = vertex === undefined ? words.graphHint : phrases.joinHint(vertex);
  return (
    <>
      <Drawing {...{ model, part, selection, edges, join, hint }}>
        <Button press={selection.canGrow && addVertex}>{say(phrases.add(words.vertex))}</Button>
        {part.loops && (
          <Button press={vertex !== undefined && (() => join(vertex, vertex))}>
            {say(phrases.add(words.loop))}
          </Button>
        )}
        {part.directed && (
          <Button press={edge !== undefined && (() => reverse(edge))}>{say(words.reverse)}</Button>
        )}
        <Button press={canRemove && remove}>{say(words.remove)}</Button>
        <Button expanded={hasTable} press={() => showTable(!hasTable)}>
          {say(words.table)}
        </Button>
      </Drawing>
      {hasTable && <ColumnTable model={model} part={part} noun={words.edge} />}
    </>
  );
};
