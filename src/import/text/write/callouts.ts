import type { BlockContent, PhrasingContent } from "mdast";
import { CALLOUT_MARKER } from "../../../site/callouts/kinds.ts";

/** A quotation's blocks. If it opens with `[!kind] Title`, that line becomes a paragraph, unescaped. */
export function withCalloutLine(blocks: BlockContent[]): BlockContent[] {
  const [paragraph, ...others] = blocks;
  if (paragraph.type !== "paragraph") return blocks;
  const [first, ...rest] = paragraph.children;
  const marker = first.type === "text" && CALLOUT_MARKER.exec(first.value);
  if (!marker) return blocks;
  const [all, kind, fold] = marker;
  const words = first.value.slice(all.length);
  const content: PhrasingContent[] = words ? [{ type: "text", value: words }, ...rest] : rest;
  const end = content.findIndex(({ type }) => type === "break");
  const [title, body] = end < 0 ? [content, []] : [content.slice(0, end), content.slice(end + 1)];
  const value = `[!${kind.replaceAll("_", "-")}]${fold}${title.length > 0 ? " " : ""}`;
  return [
    { type: "paragraph", children: [{ type: "html", value }, ...title] },
    ...(body.length > 0 ? [{ type: "paragraph", children: body } as const] : []),
    ...others,
  ];
}
