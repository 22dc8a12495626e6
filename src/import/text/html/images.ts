import type { Element, ElementContent } from "hast";
import { attribute, element, findAll, textOf } from "./tree.ts";

/** Gives `shown`, if it is still an image, the size of `written`, at the end of its alternative text. */
export function sized(shown: ElementContent, written: Element): ElementContent {
  if (shown.type === "element" && shown.tagName === "img") {
    shown.properties.alt = attribute(shown, "alt") + sizeSuffix(written);
  }
  return shown;
}

function sizeSuffix(image: Element): string {
  const length = (name: string): string => {
    const styled = new RegExp(`(?:^|;)\\s*${name}\\s*:([^;]*)`, "i").exec(
      attribute(image, "style"),
    );
    const [, digits = "", unit] =
      /^([1-9]\d{0,3})(?:\.\d+)?(px|%|)$/.exec((styled?.[1] ?? attribute(image, name)).trim()) ??
      [];
    return unit === "%" ? `${digits}%` : digits;
  };
  const [width, height] = [length("width"), length("height")];
  // Beside a width, blogs ignore the height, and people copy a wrong one from image to image.
  const size = width || (/^\d+$/.test(height) ? `x${height}` : "");
  return size && `|${size}`;
}

/**
 * One image and its caption, as the site reads them: a line in italics under the image. `parts`
 * are a figure's, already reshaped. Nothing if they are anything else.
 */
export function captioned(parts: ElementContent[], caption: ElementContent[]): Element | undefined {
  const picture = inlineParts(parts).filter(
    (node) => node.type === "element" || textOf(node).trim(),
  );
  const images = findAll(element("p", picture), ({ tagName }) => tagName === "img");
  if (picture.length !== 1 || images.length !== 1 || textOf(picture[0]).trim()) return undefined;
  const words = inlineParts(caption);
  if (!words.some((node) => textOf(node).trim())) return undefined;
  return element("p", [picture[0], element("br", []), ...words]);
}

/** Takes off the blocks in which editors wrap an image or a line. */
function inlineParts(nodes: ElementContent[]): ElementContent[] {
  const filled = nodes.filter((node) => node.type === "element" || textOf(node).trim());
  const [only] = filled;
  const isWrapper =
    filled.length === 1 && only.type === "element" && /^(div|p)$/.test(only.tagName);
  return isWrapper ? inlineParts(only.children) : nodes;
}
