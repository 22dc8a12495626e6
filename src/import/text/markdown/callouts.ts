// Reads each Markdown form of a callout as a quotation, for html/callouts.ts and write/callouts.ts.
import type { MarkdownIt, StateCore } from "markdown-it";
import { CALLOUT_MARKER, CODE_GROUP, containerOpening } from "../../../site/callouts/kinds.ts";
import { type BlockRule, emitBlock, envOf, lineOf } from "./state.ts";

/** `:::tip Title` and the `:::` that ends it. */
const container: BlockRule = (state, line, _end, silent) => {
  if (state.src[state.bMarks[line] + state.tShift[line]] !== ":") return false;
  if (state.sCount[line] - state.blkIndent >= 4) return false;
  const env = envOf(state);
  const text = lineOf(state, line);
  const opening = containerOpening(text);
  if (!opening) {
    if (!/^:{3,}\s*$/.test(text) || !env.closers?.length) return false;
    return silent || emitBlock(state, line + 1, env.closers.pop() as string);
  }
  if (silent) return true;
  env.closers ??= [];
  if (opening.name === CODE_GROUP) {
    env.closers.push("");
    return emitBlock(state, line + 1, "");
  }
  env.closers.push("</blockquote>");
  const name = opening.name.toLowerCase();
  const marker = `[!${name}]${name === "details" ? "-" : ""}`;
  const title = state.md.renderInline(opening.title, env);
  return emitBlock(state, line + 1, `<blockquote><p>${marker} ${title}</p>`);
};

/** The class that Chirpy and Minimal Mistakes put on a block: `{: .prompt-tip }`, `{: .notice}`. */
const KRAMDOWN_CLASS = /\{: *\.(prompt-\w+|notice(?:--\w+)?) *\}\s*$/;

function markCallouts({ tokens }: StateCore): void {
  const quotations: StateCore["tokens"] = [];
  for (const [index, token] of tokens.entries()) {
    if (token.type === "blockquote_open") quotations.push(token);
    if (token.type === "blockquote_close") quotations.pop();
    if (token.type !== "inline") continue;
    const name = KRAMDOWN_CLASS.exec(token.content.slice(-40))?.[1];
    if (name) (quotations.at(-1) ?? tokens[index - 1])?.attrSet("class", name);
    // The title must stay a line of its own, even where wrapped lines are joined.
    if (tokens[index - 2]?.type === "blockquote_open" && CALLOUT_MARKER.test(token.content)) {
      token.content = token.content.replace(/(?<!\\)\n/, "  \n");
    }
  }
}

export function calloutRules(md: MarkdownIt): void {
  md.block.ruler.before("table", "container", container, {
    alt: ["paragraph", "reference", "blockquote", "list"],
  });
  md.core.ruler.before("inline", "callouts", markCallouts);
}
