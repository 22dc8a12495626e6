import type { Parent, PhrasingContent } from "mdast";
import type { Extension, Token } from "mdast-util-from-markdown";
import { type HighlightSign, highlightSigns } from "./highlight-signs.ts";
import { type Construct, type ParserHost, withSyntax, wrapParser } from "./parser.ts";

interface Highlight extends Parent {
  type: "highlight";
  children: PhrasingContent[];
}

declare module "mdast" {
  interface PhrasingContentMap {
    highlight: Highlight;
  }
  interface RootContentMap {
    highlight: Highlight;
  }
}

const TOKEN = "highlightSign" as Token["type"];

/** A `==` that the parser met in running text, until it is paired or turned back into text. */
interface SignNode extends HighlightSign {
  type: "highlightSign";
  value: "==";
}

/**
 * Reads `==highlight==`. The published plugins take any two `==` for a pair, as in `a==1 && b==2`,
 * or else refuse a Korean particle after the second.
 */
export function remarkHighlights(this: ParserHost): void {
  wrapParser(this, (text, parse) => {
    const signs = highlightSigns(text);
    if (signs.size < 2) return parse(text);
    const sign: Construct = {
      tokenize(effects, ok, nok) {
        if (!signs.has(this.now().offset)) return nok;
        return (first) => {
          effects.enter(TOKEN);
          effects.consume(first);
          return (second) => {
            effects.consume(second);
            effects.exit(TOKEN);
            return ok;
          };
        };
      },
    };
    const lists = new Set<unknown[]>();
    const nodes: Extension = {
      exit: {
        [TOKEN]({ start }) {
          const siblings: unknown[] = (this.stack.at(-1) as Parent).children;
          siblings.push({ type: TOKEN, value: "==", ...signs.get(start.offset) });
          lists.add(siblings);
        },
      },
    };
    const tree = withSyntax(this, { text: { 61: sign } }, nodes, () => parse(text));
    for (const siblings of lists) pair(siblings as PhrasingContent[]);
    return tree;
  });
}

/** Puts what lies between each opening sign and the next closing one in a `<mark>`. */
function pair(siblings: (PhrasingContent | SignNode)[]): void {
  const result: PhrasingContent[] = [];
  let opened: number | undefined;
  for (const node of siblings) {
    if (node.type !== "highlightSign") result.push(node);
    else if (node.closes && opened !== undefined) {
      const children = merged(result.splice(opened).slice(1));
      result.push({ type: "highlight", children, data: { hName: "mark" } });
      opened = undefined;
    } else {
      if (node.opens) opened = result.length;
      result.push({ type: "text", value: node.value });
    }
  }
  siblings.length = 0;
  for (const node of merged(result)) siblings.push(node);
}

function merged(nodes: PhrasingContent[]): PhrasingContent[] {
  const result: PhrasingContent[] = [];
  for (const node of nodes) {
    const last = result.at(-1);
    if (node.type === "text" && last?.type === "text") last.value += node.value;
    else result.push(node);
  }
  return result;
}
