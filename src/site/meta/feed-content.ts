// A note's page as a feed reader can show it: with no style sheet, no script and no relative address.
import type { Element, ElementContent, Nodes } from "hast";
import { fromHtml } from "hast-util-from-html";
import { type Schema, sanitize } from "hast-util-sanitize";
import { toHtml } from "hast-util-to-html";
import type { Language } from "../../core/text.ts";
import { textContent } from "../markdown/plain-text.ts";
import { visit } from "../markdown/visit.ts";
import { words } from "./words.ts";

const ALLOWED: Schema = {
  tagNames: `a b blockquote br code dd del details dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr i
    img ins kbd li mark ol p pre s strong sub summary sup table tbody td th thead tr u ul
    math menclose mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow mspace
    msqrt mstyle msub msubsup msup none mtable mtd mtext mtr munder munderover`.split(/\s+/),
  attributes: {
    a: ["href"],
    img: ["src", "alt", "width"],
    ol: ["start"],
    math: ["display"],
    // Without these, a binomial coefficient would read as a fraction, and a bar as long division.
    menclose: ["notation"],
    mfrac: ["linethickness"],
    mi: ["mathvariant"],
    mo: ["form", "stretchy"],
    mspace: ["width"],
    td: ["colSpan", "rowSpan"],
    th: ["colSpan", "rowSpan"],
  },
  protocols: { href: ["http", "https", "mailto"], src: ["http", "https"] },
  strip: ["script", "style", "svg", "textarea", "select"],
  required: {},
};

const text = (value: string): ElementContent => ({ type: "text", value });

function element(tagName: string, children: ElementContent[], properties = {}): Element {
  return { type: "element", tagName, properties, children };
}

function hasClass({ properties: { className } }: Element, name: string): boolean {
  return Array.isArray(className) && className.includes(name);
}

function find(tree: Nodes, test: (node: Element) => boolean): Element[] {
  const found: Element[] = [];
  visit(tree, "element", (node) => void (test(node) && found.push(node)));
  return found;
}

/** A changed line keeps its sign, since a reader may drop `ins` and `del`. */
function plainCode(pre: Element): Element {
  const lines = find(pre, ({ tagName }) => tagName === "code")[0]?.children ?? pre.children;
  const signs = lines.map(
    (line) => (line.type === "element" && { ins: "+", del: "-" }[line.tagName]) || " ",
  );
  const isChanged = signs.some((sign) => sign !== " ");
  const code = lines.map((line, at) => (isChanged ? signs[at] : "") + textContent(line)).join("");
  return element("pre", [element("code", [text(code)])]);
}

/** `page` is the whole built page, and `address` its full address. */
export function feedContent(page: string, address: string): string {
  const tree = fromHtml(
    page.slice(page.indexOf('<div class="prose"'), page.lastIndexOf("</article>")),
    { fragment: true },
  );
  const [prose] = find(tree, (node) => hasClass(node, "prose"));
  if (!prose) return "";
  const { livePart, diagram } = words[prose.properties.lang as Language];
  const toPage = (label: string, id: unknown = ""): Element =>
    element("p", [element("a", [text(label)], { href: `${address}${id && `#${id}`}` })]);
  const bold = (children: ElementContent[]): Element => element("p", [element("strong", children)]);

  function simplified(node: ElementContent): ElementContent[] {
    if (node.type !== "element") return [node];
    const { tagName, properties } = node;
    if (properties.dataNoPrint === "" || properties.popover || properties.role === "tablist")
      return [];
    if (tagName === "pre") return [plainCode(node)];
    if (tagName === "input")
      return properties.type === "checkbox" ? [text(properties.checked ? "☑" : "☐")] : [];
    if (hasClass(node, "island")) {
      const [title] = find(node, ({ properties: { id } }) => `${id}`.endsWith("-title"));
      return [
        toPage(
          livePart(title && textContent(title)),
          title && `${title.properties.id}`.replace(/-title$/, ""),
        ),
      ];
    }
    if (/^(iframe|video|audio)$/.test(tagName))
      return [toPage(livePart(properties.title?.toString()))];
    // Its colours are the site's, and most readers drop an inline SVG.
    if (tagName === "svg" && properties.ariaRoleDescription) {
      const labels = find(node, (each) => each.tagName === "text").map(textContent);
      return [toPage(diagram([...new Set(labels)].join(", ")), properties.id)];
    }
    const isFold = (child: ElementContent): boolean =>
      hasClass(node, "fence") && child.type === "element" && child.tagName === "details";
    const children = node.children.filter((child) => !isFold(child)).flatMap(simplified);
    if (hasClass(node, "callout")) return [element("blockquote", children)];
    if (hasClass(node, "callout-title") || hasClass(node, "fence-head"))
      return textContent(node) ? [bold(children)] : [];
    if (hasClass(node, "anchor")) return children;
    const kept = { ...properties };
    for (const name of ["href", "src"]) kept[name] &&= URL.parse(`${kept[name]}`, address)?.href;
    kept.width = /(?:^|;)width:(\d+)px/.exec(`${properties.style}`)?.[1] ?? properties.width;
    return [element(tagName, children, kept)];
  }
  return toHtml(
    sanitize({ type: "root", children: prose.children.flatMap(simplified) }, ALLOWED),
  ).trim();
}
