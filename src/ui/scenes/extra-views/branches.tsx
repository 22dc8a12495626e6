import type { JSX } from "preact";
import type { BranchesScene, PlacedNode } from "../../../core/scenes/branches.ts";
import { addedViews } from "../context.ts";
import { Pressable } from "../Pressable.tsx";

/** Places are shares of the width, so the type keeps its size on any screen. */
function BranchesView({ scene: { nodes, isSideways } }: { scene: BranchesScene }): JSX.Element {
  const at = ({ place, depth }: PlacedNode): [x: number, y: number] =>
    isSideways ? [depth + 0.5, place + 0.5] : [place + 0.5, depth + 0.5];
  const [columns, rows] = [0, 1].map(
    (axis) => Math.max(...nodes.map((node) => at(node)[axis])) + 0.5,
  );
  const pathTo = (node: PlacedNode, parent: PlacedNode): string => {
    const [from, to] = [at(parent), at(node)];
    return `M${from}Q${isSideways ? [from[0], to[1]] : [to[0], from[1]]} ${to}`;
  };
  return (
    <div
      class={isSideways ? "branches sideways" : "branches"}
      style={`--columns:${columns};--rows:${rows}`}
    >
      <svg viewBox={`0 0 ${columns} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
        {nodes.map(
          (node, key) =>
            node.parent !== undefined && (
              <path
                key={key}
                class={node.isFaint ? "faint" : undefined}
                data-tone={node.wayTone}
                d={pathTo(node, nodes[node.parent])}
              />
            ),
        )}
      </svg>
      <ul>
        {nodes.map((node, key) => (
          <li key={key} style={`--x:${at(node)[0]};--y:${at(node)[1]}`}>
            {node.edge && <small data-tone={node.wayTone}>{node.edge} </small>}
            <Pressable
              class={node.isFaint ? "chip faint" : "chip"}
              item={{ ...node, tone: node.tone ?? node.wayTone }}
            >
              {node.label}
            </Pressable>
            {node.parent !== undefined && (
              <span class="visually-hidden"> ← {nodes[node.parent].label}</span>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

addedViews.branches = BranchesView;
