import { useMemo } from "preact/hooks";
import type { GraphPart } from "../../../core/formats/graph.ts";
import { useSay } from "../../context.ts";
import { Button } from "../../controls/Button.tsx";
import { Drawing, useSelection } from "./Drawing.tsx";
import { edgesIn, edgesUp, moved, withLeaf, withoutVertex } from "./graph-edits.ts";
import { settled } from "./item-edits.ts";
import { editors, type PartProps } from "./Parts.tsx";
import { phrases, words } from "./words.ts";

editors.tree = function Tree({ model, part }: PartProps<GraphPart<"tree">>) {
  const say = useSay();
  const selection = useSelection(model, part);
  const { vertex, choose } = selection;
  const { format } = model.source;
  const { cells } = model.state;
  const given = edgesIn(part, cells);
  // Turned away from the first vertex, so that it is drawn as the root.
  const edges = useMemo(() => {
    const turned = [...given];
    for (const [child, index] of part.directed ? [] : edgesUp(given, part.first)) {
      const edge = given[index];
      if (edge.to !== child) turned[index] = { ...edge, from: edge.to, to: child };
    }
    return turned;
  }, [given]);

  const join = (child: number, parent: number): void => {
    const next = moved(given, part.first, child, parent);
    if (next) model.edit({ ...cells, [part.name]: next });
    choose(next ? {} : { refusal: phrases.isBelow(parent, child) });
  };
  const addChild = (): void => {
    const parent = vertex ?? selection.around;
    model.edit(withLeaf(format, cells, part, parent));
    selection.show(parent);
  };
  const remove = (gone: number): void => {
    model.edit(settled(format, withoutVertex(format, cells, part, gone), part.vertices));
    choose({});
  };
  const canRemove = vertex !== undefined && vertex !== part.first && selection.canShrink;
  const hint = vertex === undefined ? words.treeHint : phrases.moveHint(vertex);
  return (
    <Drawing {...{ model, part, selection, edges, join, hint }} layered>
      <Button press={selection.canGrow && addChild}>{say(phrases.add(words.child))}</Button>
      <Button press={canRemove && (() => remove(vertex))}>{say(words.remove)}</Button>
    </Drawing>
  );
};
