import type { Element, Nodes, Parents, Root } from "hast";
import { h } from "hastscript";
import { type Language, say } from "../../core/text.ts";
import { languageOf } from "../markdown/language.ts";
import type { NoteFile } from "../markdown/note-file.ts";
import { decoded } from "../markdown/published-url.ts";
import { withCaptions } from "./captions.ts";
import { isImageBeside } from "./image-syntax.ts";
import { HOLDS_IMAGE, imageOfJsx, nameOf, rawImageCutter } from "./image-tags.ts";
import { words } from "./words.ts";

/** A size at the end of the alternative text: Obsidian's `|40` and `|40x30`, or `|x30` or `|50%`. */
const SIZE = /\s*\|\s*(?=[\dx])([1-9]\d{0,3}%?)?(?:x([1-9]\d{0,3}))?(?:px)?\s*$/;
/** An image that is set no larger than this many pixels is an icon, and has no zoom. */
const ICON = 64;

/** Gives images their size, caption and zoom, be they written as Markdown, as HTML or as JSX. */
export function rehypeImages(firstLanguage: Language) {
  return (tree: Root, file: NoteFile): void => {
    if (!/!\[|<img/i.test(String(file.value))) return;
    const language = languageOf(file.path ?? "", firstLanguage);
    const cutImages = rawImageCutter();
    let isInRawLink = false;
    let count = 0;

    function shown(image: Element, isHeld: boolean): Element {
      const { style, align, usemap, width, height } = image.properties;
      // A button around these would undo the author's own layout.
      const isPlaced = (style && !/^aspect-ratio:[\d/]+$/.test(String(style))) || align || usemap;
      const isIcon = Number(String(width ?? height).replace("px", "")) <= ICON;
      const whole = h("img", { src: image.properties.src, alt: "", loading: "lazy" });
      sizeByStyle(image);
      if (isHeld || isPlaced || isIcon || !image.properties.src) return image;
      return zoomable(image, whole, `Zoom-${++count}`, language);
    }

    function rewritten(node: Nodes, isHeld: boolean): Nodes[] {
      if ((node.type as string) === "raw" && "value" in node) {
        return cutImages(node.value).map((part) => {
          isInRawLink = part.isHeld;
          if (part.node.type !== "element") return part.node;
          return shown(published(part.node, file), isHeld || isInRawLink);
        });
      }
      const tagged = imageOfJsx(node);
      if (tagged) return [shown(published(tagged, file), isHeld)];
      if (node.type === "element" && node.tagName === "img") {
        return [shown(sizedByAlt(node), isHeld || isInRawLink)];
      }
      if ("children" in node) rewriteChildren(node, isHeld || HOLDS_IMAGE.test(nameOf(node)));
      return [node];
    }

    function rewriteChildren(parent: Parents, isHeld: boolean): void {
      parent.children = parent.children
        .flatMap<Nodes>((child) => (child.type === "element" ? withCaptions(child) : child))
        .flatMap((child) => rewritten(child, isHeld)) as never;
    }

    rewriteChildren(tree, false);
  };
}

/** Astro publishes only the images that it has listed, and lists only those of Markdown. */
function published(image: Element, file: NoteFile): Element {
  const name = decoded(String(image.properties.src ?? ""));
  if (!isImageBeside(file.path, name)) return image;
  const path = /^\.\.?\//.test(name) ? name : `./${name}`;
  const listed = file.data.astro?.localImagePaths;
  if (!listed?.includes(path)) listed?.push(path);
  image.properties = { alt: "", ...image.properties, src: encodeURI(path) };
  return image;
}

function sizedByAlt(image: Element): Element {
  const alt = String(image.properties.alt ?? "");
  const [size, width, height] = SIZE.exec(alt) ?? [];
  if (size) Object.assign(image.properties, { alt: alt.slice(0, -size.length), width, height });
  // In HTML a height is a hint, which people copy from image to image. Here it is meant.
  if (height && Number(width)) {
    image.properties.height = undefined;
    image.properties.style = `aspect-ratio:${width}/${height}`;
  }
  return image;
}

/** Given a size, Astro would scale and crop the file, which the zoom and the slides show large. */
function sizeByStyle({ properties }: Element): void {
  const [width, height] = [properties.width, properties.height].map((value) =>
    /^\s*(\d+(?:\.\d+)?)(px|%)?\s*$/.exec(String(value)),
  );
  const isPixels = (length: RegExpExecArray | null) => length && length[2] !== "%";
  const rules = [
    width && `width:${width[1]}${width[2] ?? "px"}`,
    isPixels(width) && isPixels(height) && `aspect-ratio:auto ${width?.[1]}/${height?.[1]}`,
    !width && isPixels(height) && `width:auto;height:${height?.[1]}px`,
    properties.style,
  ];
  delete properties.width;
  delete properties.height;
  if (rules.some(Boolean)) properties.style = rules.filter(Boolean).join(";");
}

/** A popover needs no script: Escape, a press anywhere and the return of the focus come with it. */
function zoomable(image: Element, whole: Element, id: string, language: Language): Element {
  const button = (label: string, content: Element): Element =>
    h("button", { type: "button", popoverTarget: id, ariaLabel: label }, content);
  const opener = button(say(words.enlarge(String(image.properties.alt ?? "")), language), image);
  // A share of the text's width would otherwise be a share of the button's.
  if (String(image.properties.style).endsWith("%")) {
    opener.properties.style = image.properties.style;
    image.properties.style = "width:100%";
  }
  return h("span.zoom", [
    opener,
    h("span", { id, popover: "auto" }, button(say(words.close, language), whole)),
  ]);
}
