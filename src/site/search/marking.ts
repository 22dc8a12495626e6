import { interpretations, type Term } from "./query.ts";
import { spansIn, weightIn } from "./spans.ts";

const FOUND = "found";
/** A word never spans two of these, even if there is no space between them. */
const BLOCKS =
  "p, li, td, th, div, summary, pre, pre code > *, :is(msup, msub, msubsup, mfrac) > *, h1, h2, h3, h4, h5, h6, figcaption, text, tspan[x]";

export function textNodesIn(root: Element): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes;
}

/** The nodes as one text, with the offset of each. */
function joined(nodes: Text[]): { text: string; starts: number[] } {
  let text = "";
  let block: Element | null | undefined;
  const starts = nodes.map((node) => {
    const own = node.parentElement?.closest(BLOCKS);
    if (own !== block) text += " ";
    block = own;
    // Queries are in NFC. The node itself is normalised, so that offsets in the text fit it.
    if (node.data !== node.data.normalize()) node.data = node.data.normalize();
    text += node.data.replace(/\s/g, " ");
    return text.length - node.length;
  });
  return { text, starts };
}

/** 1 if the text holds every word as typed, and 0 if it holds none. */
const meanWeight = (text: string, terms: Term[]): number => weightIn(text, terms) / terms.length;

/** How well the nodes match the query's best interpretation, from 0 to 1. */
export function scoreOf(nodes: Text[], query: string): number {
  const { text } = joined(nodes);
  return Math.max(0, ...[...interpretations(query)].map((terms) => meanWeight(text, terms)));
}

function wrap(node: Text, from: number, to: number): HTMLElement {
  // SVG does not draw a <mark>, nor the text inside it.
  const mark = (
    node.parentElement instanceof SVGElement
      ? document.createElementNS(node.parentElement.namespaceURI, "tspan")
      : document.createElement("mark")
  ) as HTMLElement;
  mark.classList.add(FOUND);
  // MathML stacks the pieces of a token that is split, so a token is marked whole.
  if (node.parentElement?.closest("math")) {
    if (node.parentElement.className === FOUND) return node.parentElement;
    node.replaceWith(mark);
    mark.append(node);
  } else {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    range.surroundContents(mark);
  }
  return mark;
}

/** Wraps each match in a `<mark>`, and returns the one at the best place. */
export function markMatches(nodes: Text[], query: string): HTMLElement | undefined {
  const { text, starts } = joined(nodes);
  const [terms = []] = [...interpretations(query)].sort(
    (a, b) => meanWeight(text, b) - meanWeight(text, a),
  );
  const { spans, best } = spansIn(text, terms);
  let first: HTMLElement | undefined;
  // Backwards, since wrapping a range splits its node and would shift later offsets.
  for (const span of spans.toReversed()) {
    for (let at = nodes.length - 1; at >= 0; at--) {
      const [from, to] = span.map((offset) =>
        Math.max(0, Math.min(offset - starts[at], nodes[at].length)),
      );
      if (from === to) continue;
      const mark = wrap(nodes[at], from, to);
      if (span === best) first = mark;
    }
  }
  return first;
}

export function clearMarks(): void {
  for (const mark of document.querySelectorAll(`:is(mark, tspan).${FOUND}`)) {
    mark.replaceWith(...mark.childNodes);
  }
}
