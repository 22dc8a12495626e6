import type { Element, ElementContent } from "hast";
import { h } from "hastscript";
import { nameOf } from "./image-tags.ts";

const isBlank = (node: ElementContent): boolean => node.type === "text" && !node.value.trim();
const isGap = (node: ElementContent): boolean => isBlank(node) || nameOf(node) === "br";

/** The image that a node is, or that a link holds alone. */
function imageOf(node: ElementContent | undefined): Element | undefined {
  if (node?.type !== "element") return undefined;
  const [image, ...others] =
    node.tagName === "a" ? node.children.filter((child) => !isBlank(child)) : [node];
  return image?.type === "element" && image.tagName === "img" && others.length === 0
    ? image
    : undefined;
}

/** The first image on a line of its own with a line in italics under it, and the nodes around them. */
function findCaptioned(
  nodes: ElementContent[],
): [before: ElementContent[], figure: Element, after: ElementContent[]] | undefined {
  const hasText = (at: number, pattern: RegExp): boolean => {
    const node = nodes[at];
    return node?.type === "text" && pattern.test(node.value);
  };
  for (const [start, picture] of nodes.entries()) {
    if (!imageOf(picture) || (start > 0 && !hasText(start - 1, /\n$/))) continue;
    // After a space, the italics go on from the image, as words do from an icon.
    const end = nodes.findIndex((node, at) => at > start && (!isGap(node) || hasText(at, /^ +$/)));
    const line = nodes[end];
    if (line?.type !== "element" || line.tagName !== "em") continue;
    const next = nodes[end + 1];
    if (next && nameOf(next) !== "br" && !hasText(end + 1, /^\r?\n/)) continue;
    const figure = h("figure", picture, h("figcaption", line.children));
    return [nodes.slice(0, start), figure, nodes.slice(end + 1)];
  }
  return undefined;
}

/** Makes figures of the captioned images among `nodes`. `wrap` gets each run of text between them. */
function withFigures(
  nodes: ElementContent[],
  wrap: (run: ElementContent[]) => ElementContent[],
): ElementContent[] {
  const found = findCaptioned(nodes);
  if (!found) return wrap(nodes);
  const [before, figure, after] = found;
  const trimmedBefore = before.slice(0, before.findLastIndex((node) => !isGap(node)) + 1);
  const start = after.findIndex((node) => !isGap(node));
  return [
    ...(trimmedBefore.length > 0 ? wrap(trimmedBefore) : []),
    figure,
    ...(start >= 0 ? withFigures(after.slice(start), wrap) : []),
  ];
}

/** What stands for an element once its images have their captions, from a title or a line in italics. */
export function withCaptions(element: Element): ElementContent[] {
  // The items of a tight list hold their text without a paragraph.
  if (element.tagName === "li") element.children = withFigures(element.children, (run) => run);
  if (element.tagName !== "p") return [element];
  const [picture, ...rest] = element.children.filter((node) => !isGap(node));
  const image = imageOf(picture);
  if (!image?.properties.title || rest.length > 0) {
    return withFigures(element.children, (children) => [{ ...element, children }]);
  }
  const { title, ...properties } = image.properties;
  image.properties = properties;
  return [h("figure", picture, h("figcaption", String(title)))];
}
