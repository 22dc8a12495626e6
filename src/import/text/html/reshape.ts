import type { Element, ElementContent } from "hast";
import { localized } from "../../../core/messages.ts";
import type { ConversionContext } from "../context.ts";
import { asCallout } from "./callouts.ts";
import { asVerbatim } from "./code.ts";
import { unwrapFences } from "./highlighted.ts";
import { captioned, sized } from "./images.ts";
import { embed, image, link } from "./links.ts";
import { reshapeTable } from "./tables.ts";
import { isBlock } from "./tags.ts";
import { attribute, element, findAll, text, textOf } from "./tree.ts";

const TAG_ALIASES: Record<string, string> = {
  aside: "blockquote",
  b: "strong",
  i: "em",
  var: "em",
  s: "del",
  strike: "del",
  ins: "u",
  dt: "p",
};
const KEPT_BLOCK =
  /^(p|h\d|blockquote|[ou]l|li|hr|details|summary|table|caption|t(head|body|foot|r|h|d))$/;
/** What MathJax draws beside its TeX, and what Tistory adds to a folded part or a link card. */
const GENERATED_MARKUP =
  /(^| )(MathJax(_Preview|_Display|_SVG|_CHTML)?|btn-toggle-moreless|og-host)( |$)/;

/** Reduces the HTML of editors and blogs to the elements that Markdown can express. */
export function reshape(
  node: ElementContent,
  context: ConversionContext,
  isInLink = false,
): ElementContent[] {
  if (node.type !== "element") return [node];
  const { tagName } = node;
  const given = (name: string) => attribute(node, name).trim();
  const verbatim = asVerbatim(node, context);
  if (verbatim) return [verbatim];
  const callout = asCallout(node, context);
  if (callout) return reshape(callout, context, isInLink);
  unwrapFences(node);
  if (GENERATED_MARKUP.test(given("class")) || (tagName === "head" && context.flavour === "html"))
    return [];
  if (tagName === "script" && given("src").startsWith("https://gist.github.com/")) {
    return [element("p", embed(given("src"), "", context))];
  }
  if (/^(script|style|svg)$/.test(tagName)) {
    if (tagName !== "style")
      context.warnings.add(
        localized({ en: `A <${tagName}> was removed.`, ko: `<${tagName}> 태그를 지웠습니다.` }),
      );
    return [];
  }
  if (tagName === "img") {
    // A title becomes the caption. One that repeats the alternative text was only a tooltip.
    const title = given("title") === given("alt") ? "" : given("title");
    return image(given("data-src") || given("src"), given("alt"), title, context).map((shown) =>
      sized(shown, node),
    );
  }
  if (tagName === "input") {
    return [
      text(given("type") === "checkbox" ? ("checked" in node.properties ? "[x] " : "[ ] ") : ""),
    ];
  }
  if (given("data-ke-type") === "opengraph" && given("data-og-url")) {
    const card = [given("data-og-title"), given("data-og-description")];
    return [element("p", [...embed(given("data-og-url"), card[0], context), text(card[1])])];
  }

  const reshaped = node.children.map((child) =>
    reshape(child, context, isInLink || tagName === "a"),
  );
  const children = reshaped.flat();
  const captionAt = node.children.findIndex(
    (child) => "tagName" in child && child.tagName === "figcaption",
  );
  const figure =
    captionAt >= 0 && captioned(reshaped.toSpliced(captionAt, 1).flat(), reshaped[captionAt]);
  if (figure) return [figure];
  if (/^(iframe|embed|object|video|audio)$/.test(tagName)) {
    const [source = node] = findAll(node, (child) => child.tagName === "source");
    const target = given("src") || given("data") || attribute(source, "src");
    return [...embed(target, given("title"), context), ...(tagName === "iframe" ? [] : children)];
  }
  if (tagName === "a") {
    if (isInLink) return children;
    // Of a card's blocks, its first words and any image before them lead to the address.
    let isLinked = false;
    const once = (run: ElementContent[]): ElementContent[] => {
      if (isLinked) return run;
      isLinked = run.some((each) => textOf(each).trim());
      return link(given("href"), run, given("title"), context);
    };
    return wrapInline(children, once, true);
  }
  if (tagName === "table") return reshapeTable({ ...node, children });
  if (tagName === "figcaption") return [element("div", emphasised("em", children))];
  if (tagName === "option") return [...children, text(" ")];
  if (tagName === "q") return [text("“"), ...children, text("”")];
  const name = Object.hasOwn(TAG_ALIASES, tagName) ? TAG_ALIASES[tagName] : tagName;
  const { start, id, colspan, rowspan } = node.properties;
  const dataFootnote = given("data-footnote") || undefined;
  if (dataFootnote) return [element(name, children, { dataFootnote })];
  if (/^(strong|em|del|u|mark|sub|sup|kbd)$/.test(name)) return emphasised(name, children);
  if (name === "br") return [element("br", [])];
  if (!isBlock(name)) {
    const isBold = /font-weight: *(bold|[6-9]00)/.test(given("style"));
    return isBold ? emphasised("strong", children) : children;
  }
  const align = given("align") || /text-align: *(\w+)/.exec(given("style"))?.[1];
  const isKept = KEPT_BLOCK.test(name) && !(name === "p" && children.some(isBlockNode));
  return [element(isKept ? name : "div", children, { start, id, align, colspan, rowspan })];
}

function isBlockNode(node: ElementContent): node is Element {
  return node.type === "element" && isBlock(node.tagName);
}

/** Wraps each run of inline content, because Markdown allows no block inside a link or emphasis. */
function wrapInline(
  nodes: ElementContent[],
  wrap: (run: ElementContent[]) => ElementContent[],
  evenIfEmpty = false,
): ElementContent[] {
  const results: ElementContent[][] = [];
  let run: ElementContent[] = [];
  const flush = () => {
    const isBlank = run.every((node) =>
      "tagName" in node ? node.tagName === "br" : !textOf(node).trim(),
    );
    results.push(isBlank ? run : wrap(run));
    run = [];
  };
  if (evenIfEmpty && nodes.length === 0) return wrap([]);
  for (const node of nodes) {
    if (!isBlockNode(node)) run.push(node);
    else {
      flush();
      results.push([node.data ? node : { ...node, children: wrapInline(node.children, wrap) }]);
    }
  }
  flush();
  return results.flat();
}

function emphasised(name: string, nodes: ElementContent[]): ElementContent[] {
  const once = (node: ElementContent) =>
    node.type === "element" && node.tagName === name && !/^su/.test(name) ? node.children : [node];
  return wrapInline(nodes, (run) => [element(name, run.flatMap(once))]);
}
