import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { curveOf, type Point } from "../../../core/curve.ts";
import type { GraphEdge, GraphScene } from "../../../core/scenes/graph.ts";
import { addedViews, SceneContext } from "../context.ts";
import { Pressable } from "../Pressable.tsx";

/** From a node's centre to where its edges end. */
const REACH = 18;

const place = ({ x, y }: Point): string => `--x:${x.toFixed(1)};--y:${y.toFixed(1)}`;

/** Nodes are placed in the units of the edges' view box, so the two scale together. */
export function GraphView({ scene }: { scene: GraphScene }): JSX.Element {
  const { act } = useContext(SceneContext);
  const { width, height, nodes, edges } = scene;
  const curves = edges.map((edge) => {
    const [from, to] = [nodes[edge.from], nodes[edge.to]];
    const usual = edge.isBent ? Math.min(60, Math.hypot(to.x - from.x, to.y - from.y) * 0.28) : 0;
    const { bend = usual, labelAt } = edge;
    return curveOf(from, to, { bend, labelAt, gap: REACH, head: edge.isDirected ? 8 : 0 });
  });
  const onward = ({ to, label, isDirected }: GraphEdge): string =>
    ` ${isDirected ? "→" : "–"} ${nodes[to].label}${label ? `: ${label}` : ""}`;
  return (
    <div class="graph" style={`--width:${width}`}>
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        {edges.map(({ tone, isFaint }, key) => (
          <g key={key} data-tone={tone} class={isFaint ? "faint" : undefined}>
            <path d={curves[key].path} />
          </g>
        ))}
        {/* After every line, so that none crosses a label. */}
        {edges.map(
          ({ tone, label, action }, key) =>
            label &&
            !action && (
              <text key={key} data-tone={tone} {...curves[key].middle}>
                {label}
              </text>
            ),
        )}
      </svg>
      {nodes.map((node, key) => (
        <div key={key} style={place(node)}>
          <Pressable
            class={`vertex${node.isFilled ? " filled" : ""}${node.isFaint ? " faint" : ""}`}
            item={node}
          >
            {node.label}
          </Pressable>
          {node.detail && <small>{node.detail}</small>}
          <span class="tags">
            {node.tags?.map(({ name, tone }) => (
              <b key={name} data-tone={tone}>
                {name}
              </b>
            ))}
          </span>
          <span class="visually-hidden">
            {edges
              .filter(({ from }) => from === key)
              .map(onward)
              .join(",")}
          </span>
        </div>
      ))}
      {edges.map((edge, key) => {
        const { action } = edge;
        return (
          action && (
            <div key={`edge ${key}`} style={place(curves[key].middle)}>
              <button
                type="button"
                class="handle"
                data-tone={edge.tone}
                aria-label={nodes[edge.from].label + onward(edge)}
                onClick={() => act(action)}
              >
                {edge.label}
              </button>
            </div>
          )
        );
      })}
    </div>
  );
}

addedViews.graph = GraphView;
