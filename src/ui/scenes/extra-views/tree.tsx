import type { JSX } from "preact";
import type { TreeNode, TreeScene } from "../../../core/scene.ts";
import { useSay } from "../../context.ts";
import { addedViews } from "../context.ts";
import { Pressable } from "../Pressable.tsx";

interface Placed {
  node: TreeNode;
  /** The centre of the node and of its parent, in hundredths of the width. */
  x: number;
  parentX: number;
}

/** Each level shares out the whole width, so a deep path stays as readable as a shallow one. */
function levelsOf(root: TreeNode): Placed[][] {
  const levels: Placed[][] = [[{ node: root, x: 50, parentX: 50 }]];
  for (const level of levels) {
    const next = level.flatMap(({ node, x }) =>
      (node.children ?? []).map((child) => ({ node: child, parentX: x })),
    );
    if (next.length === 0) break;
    levels.push(next.map((item, index) => ({ ...item, x: ((index + 0.5) * 100) / next.length })));
  }
  return levels;
}

function TreeView({ scene }: { scene: TreeScene }): JSX.Element {
  const say = useSay();
  const levels = levelsOf(scene.root);
  while (levels.length < (scene.levels?.length ?? 0)) levels.push([]);
  return (
    <ol class="tree">
      {levels.map((level, depth) => (
        <li key={depth}>
          {scene.levels && <span class="label">{say(scene.levels[depth] ?? "")}</span>}
          <div>
            {depth > 0 && (
              <svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
                {level.map(({ node, x, parentX }) => (
                  <path
                    key={x}
                    class={node.children || node.current ? "open" : undefined}
                    d={`M${parentX.toFixed(1)} 0V5H${x.toFixed(1)}V10`}
                  />
                ))}
              </svg>
            )}
            {level.map(({ node }, index) => (
              <Pressable key={index} class={node.children ? "node open" : "node"} item={node}>
                {say(node.label)} {node.detail !== undefined && <small>{say(node.detail)}</small>}
              </Pressable>
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}

addedViews.tree = TreeView;
