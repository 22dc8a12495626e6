import type { Tone } from "../../core/look.ts";
import type { BranchesScene } from "../../core/scenes/branches.ts";
import type { Action, Titled } from "../../core/scenes/kind.ts";
import { layOutForest } from "../graph-layout.ts";
import { type Shown, written } from "./window.ts";

export interface Branch {
  label: Shown;
  /** Written on the edge from its parent. */
  edge?: Shown;
  tone?: Tone;
  /** The node that the frame is about. The way down to it is drawn in its tone. */
  current?: boolean;
  /** Not reached yet, or cut off. */
  faint?: boolean;
  action?: Action;
  children?: readonly Branch[];
}

const MOST_LEAVES = 32;
/** With more leaves than this, a phone has no room for them in a row, and the tree lies on its side. */
const MOST_IN_A_ROW = 8;

/** The nodes from the root down to the current one, if there is one. */
function wayDown(node: Branch): Branch[] {
  if (node.current) return [node];
  for (const child of node.children ?? []) {
    const way = wayDown(child);
    if (way.length > 0) return [node, ...way];
  }
  return [];
}

/** The nodes whose children are drawn: those on the way, and then the highest that there is room for. */
function opened(root: Branch, way: Branch[]): Set<Branch> {
  const open = new Set<Branch>();
  const waiting = way.length > 0 ? [...way] : [root];
  let leaves = 1;
  for (const node of waiting) {
    const { children = [] } = node;
    const isNeeded = node === root || way.slice(0, -1).includes(node);
    if (open.has(node) || children.length === 0) continue;
    if (!isNeeded && leaves + children.length - 1 > MOST_LEAVES) continue;
    open.add(node);
    leaves += children.length - 1;
    waiting.push(...children);
  }
  return open;
}

/** A whole tree, such as a recursion's. Past 32 leaves, the branches far from the current node are folded. */
export function drawTree(root: Branch, { title }: Titled = {}): BranchesScene {
  const way = wayDown(root);
  const open = opened(root, way);
  const listed: { node: Branch; parent?: number; children: number[] }[] = [];
  const list = (node: Branch, parent?: number): number => {
    const at = listed.push({ node, parent, children: [] }) - 1;
    if (open.has(node)) listed[at].children = (node.children ?? []).map((child) => list(child, at));
    return at;
  };
  list(root);
  const points = layOutForest(listed.map(({ children }) => children));
  const nodes = listed.map(({ node, parent }, at) => ({
    ...{ parent, place: points[at].x, depth: points[at].y },
    label: written(node.label) + (node.children?.length && !open.has(node) ? "…" : ""),
    edge: node.edge === undefined ? undefined : written(node.edge),
    ...{ tone: node.tone, current: node.current, isFaint: node.faint, action: node.action },
    wayTone: way.includes(node) ? (way.at(-1)?.tone ?? "blue") : undefined,
  }));
  const leaves = listed.filter(({ children }) => children.length === 0).length;
  return { kind: "branches", title, nodes, isSideways: leaves > MOST_IN_A_ROW };
}
