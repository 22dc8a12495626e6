import type { Nodes as HtmlNodes } from "hast";
import type { Nodes as MarkdownNodes } from "mdast";
import type { BuildVisitor } from "unist-util-visit";

type Tree = HtmlNodes | MarkdownNodes;
type Test = string | { tagName: string };

interface Node {
  type: string;
  tagName?: string;
  children?: Node[];
}

type Visitor = (node: Node, index?: number, parent?: Node) => unknown;

export const SKIP = "skip";

/**
 * The part of `unist-util-visit` that the plugins use: a visitor may return `SKIP`, or the index to go
 * on from. The library makes and names a function for each node, which took a fifth of a note's time.
 */
export function visit<Root extends Tree>(tree: Root, visitor: BuildVisitor<Root>): void;
export function visit<Root extends Tree, Check extends Test>(
  tree: Root,
  test: Check,
  visitor: BuildVisitor<Root, Check>,
): void;
export function visit(tree: Node, ...rest: unknown[]): void {
  const visitor = rest.pop() as Visitor;
  const test = rest.pop() as Test | undefined;
  const passes = (node: Node): boolean =>
    !test || (typeof test === "string" ? node.type === test : node.tagName === test.tagName);

  function walk(node: Node, index?: number, parent?: Node): unknown {
    const result = passes(node) ? visitor(node, index, parent) : undefined;
    for (let at = 0; result !== SKIP && node.children && at < node.children.length; ) {
      const next = walk(node.children[at], at, node);
      at = typeof next === "number" ? next : at + 1;
    }
    return result;
  }
  walk(tree);
}
