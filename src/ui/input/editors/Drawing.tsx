import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Item } from "../../../core/formats/columns.ts";
import { type Edge, pairOf } from "../../../core/graph.ts";
import type { Action } from "../../../core/scene.ts";
import { fieldsOf, floorOf } from "../../../core/sizes.ts";
import type { Text } from "../../../core/text.ts";
import { isWhole } from "../../../figures/graph-plan.ts";
import { drawGraph } from "../../../figures/scenes/graph.ts";
import { useSay } from "../../context.ts";
import { Stepper } from "../../controls/Stepper.tsx";
import { SceneContext } from "../../scenes/context.ts";
import { GraphView } from "../../scenes/extra-views/graph.tsx";
import type { Editable } from "../editable.ts";
import { type AnyGraph, edgesIn } from "./graph-edits.ts";
import { ColumnField, slotOf } from "./Items.tsx";
import { phrases, words } from "./words.ts";

interface Chosen {
  vertex?: number;
  /** An index among the edges. */
  edge?: number;
  /** Why the last press did nothing. */
  refusal?: Text;
}

export interface Selection extends Chosen {
  choose(chosen: Chosen): void;
  /** The vertex whose surroundings are drawn, of a large graph. */
  around: number;
  show(vertex: number): void;
  count: number;
  canGrow: boolean;
  canShrink: boolean;
}

/** What the reader has pressed. It is dropped once an undo or the text box has taken it away. */
export function useSelection(model: Editable, part: AnyGraph): Selection {
  const [chosen, setChosen] = useState<Chosen & { ends?: number }>({});
  const [around, show] = useState<number>(part.first);
  const { format } = model.source;
  const { cells } = model.state;
  const count = cells[part.vertices] as number;
  const last = part.first + count - 1;
  const endsOf = (index = -1): number | undefined => {
    const found = edgesIn(part, model.state.cells)[index];
    return found && pairOf(found);
  };
  const choose = (next: Chosen): void => setChosen({ ...next, ends: endsOf(next.edge) });
  const { vertex = Infinity, edge, refusal } = chosen;
  return {
    ...{ choose, show, count, refusal },
    vertex: vertex <= last ? vertex : undefined,
    edge: endsOf(edge) === chosen.ends ? edge : undefined,
    around: Math.min(around, last),
    canGrow: count < fieldsOf(format, cells)[part.vertices].max,
    canShrink: count > Math.max(1, floorOf(format, part.vertices, cells)),
  };
}

interface Props {
  model: Editable;
  part: AnyGraph;
  selection: Selection;
  /** The edges as they are laid out, in the input's order. */
  edges: Edge[];
  layered?: boolean;
  /** A second vertex is pressed while one is chosen. */
  join(first: number, second: number): void;
  hint: Text;
  /** The buttons. */
  children: ComponentChildren;
}

const [VERTEX, EDGE] = [0, 1];

/** A graph whose vertices and edges can be pressed, with the weight of the chosen edge. */
export function Drawing({
  model,
  part,
  selection,
  edges,
  layered,
  join,
  hint,
  children,
}: Props): JSX.Element {
  const say = useSay();
  const { first, directed, weight } = part;
  const { vertex, edge, count, around, choose, refusal } = selection;
  const isEdgeLive = weight !== undefined || part.kind === "graph";
  const scene = drawGraph(count, edges, {
    ...{ first, directed, layered, around },
    vertex: (each) => ({
      action: { picks: [VERTEX, each] },
      ...(each === vertex && { tone: "blue", current: true }),
    }),
    edge: (_, index) => ({
      action: isEdgeLive ? { picks: [EDGE, index] } : undefined,
      tone: index === edge ? "blue" : undefined,
    }),
  });
  const act = ({ picks: [kind, pressed] = [] }: Action): void => {
    if (kind === EDGE) choose(pressed === edge ? {} : { edge: pressed });
    else if (vertex === undefined) choose({ vertex: pressed });
    else if (vertex === pressed) choose({});
    else join(vertex, pressed);
  };
  const ends = edge === undefined ? undefined : edges[edge];
  const name = ends && say(phrases.edge(`${ends.from} ${directed ? "→" : "–"} ${ends.to}`));
  return (
    <fieldset
      class="drawing"
      aria-label={say(words.graphEditor)}
      onKeyDown={(event) => {
        if (event.key !== "Escape" || (vertex ?? edge) === undefined) return;
        event.stopPropagation();
        choose({});
      }}
    >
      {!isWhole(count, edges) && (
        <div class="bar needs-script">
          <Stepper
            label={say(words.around)}
            value={around}
            min={first}
            max={first + count - 1}
            set={selection.show}
          />
          <span class="hint">{say(scene.title ?? "")}</span>
        </div>
      )}
      <div class="canvas">
        <SceneContext.Provider value={{ act, generation: 0 }}>
          <GraphView scene={scene} />
        </SceneContext.Provider>
      </div>
      <div class="selection needs-script">
        <p class="hint" role="status" data-tone={refusal && "red"}>
          {say(refusal ?? name ?? hint)}
        </p>
        {weight && edge !== undefined && name && (
          <span class="stepper">
            <span>{say(weight.label ?? words.weight)}</span>
            <ColumnField
              key={edge}
              {...{ model, column: "weight" }}
              columns={part.handler.sequence?.columns ?? {}}
              slot={slotOf<Item>(model, part, edge, name)}
            />
          </span>
        )}
      </div>
      <div class="bar needs-script">{children}</div>
    </fieldset>
  );
}
