import type { Element, Nodes, Root } from "hast";
import { fromHtml } from "hast-util-from-html";
import { fenceLines, joinLines } from "../fences/changes.ts";
import { fenceOptions } from "../fences/options.ts";
import type { Code, Section } from "../search/format.ts";
import type { PlacedFigure } from "../traces/place.ts";
import { codeIn, infoOf } from "./code-element.ts";
import { EXTRAS, type Extra, extraOf } from "./extras.ts";
import { formulaText, normalizeText, textContent } from "./plain-text.ts";
import { readingMinutes } from "./reading-time.ts";

/** A component that may show a listing. */
export interface Placed {
  /** The id of the section that it lies in. */
  section: string;
  component: "Figure" | "Listing" | "Program";
  /** A figure's name, or a listing's regions. */
  name: string;
  solver?: string;
}

/** What a note's page says, for the search index, the lists and the feed. */
export interface PageText {
  /** The prose under each heading. Code blocks are left out. */
  sections: Section[];
  fences: Code[];
  placed: Placed[];
  /** The first paragraph, cut to fit a card. */
  excerpt: string;
  /** The reading time, code included. */
  minutes: number;
  /** True if a component names a solver, so the page needs the styles of figures. */
  namesSolver: boolean;
  /** True if it may have a `<Stepper />`, so the page needs the styles of traces. */
  hasStepper: boolean;
  /** True if there is a code block, or an import that might bring one in. */
  mayHoldFences: boolean;
  /** What it has that needs styles of its own. With an import, it might have anything. */
  extras: Extra[];
  /** True if a fence can be run. The plugin of fences sets it, later. */
  hasPrograms?: boolean;
  /** Its `<Trace />` lines, which the same plugin runs. */
  figures?: PlacedFigure[];
}

interface JsxElement {
  type: string;
  name: string | null;
  attributes: { name?: string; value?: unknown }[];
}

const EXCERPT_LENGTH = 160;
const INLINE =
  /^(a|abbr|b|cite|code|del|em|i|ins|kbd|mark|q|s|samp|small|span|strong|sub|sup|u|var)$/;
const HIDDEN = /^(script|style|template)$/;

/**
 * Adds `pageText` to the front matter, which is how Astro hands a plugin's results to pages. It
 * reads the tree that becomes the page, after heading ids and formulas and before highlighting.
 */
export function rehypePageText() {
  return (tree: Root, file: { value: unknown; path?: string; data: object }): void => {
    const { astro } = file.data as { astro: { frontmatter: Record<string, unknown> } };
    const { sections, fences, placed, extras } = extract(tree);
    const code = fences.map(({ text }) => text);
    const prose = sections.flatMap(({ heading, text }) => [heading, text]);
    astro.frontmatter.pageText = {
      sections,
      fences,
      placed,
      excerpt: excerptOf(tree),
      minutes: readingMinutes([...prose, ...code].join(" ")),
      namesSolver: /\.mdx$/.test(file.path ?? "") && /\bsolver\s*=/.test(String(file.value)),
      hasStepper: /\.mdx$/.test(file.path ?? "") && /<Stepper\b/.test(String(file.value)),
      mayHoldFences: code.length > 0 || tree.children.some(isImport),
      extras: tree.children.some(isImport) ? [...EXTRAS] : extras,
    } satisfies PageText;
  };
}

function isImport({ type }: { type: string }): boolean {
  return type === "mdxjsEsm";
}

/** Splits the text of a tree at its headings, and sets its code aside. */
function extract(tree: Nodes): Pick<PageText, "sections" | "fences" | "placed" | "extras"> {
  let section: Section = { id: "", heading: "", text: "" };
  const sections = [section];
  const fences: Code[] = [];
  const placed: Placed[] = [];
  const extras = new Set<Extra>();

  function read(node: Nodes, into: "heading" | "text"): void {
    const type: string = node.type;
    const name = node.type === "element" ? node.tagName : jsxOf(node)?.name;
    if (HIDDEN.test(name ?? "") || isFootnoteLink(node)) return;
    const extra = extraOf(node, name);
    if (extra) extras.add(extra);
    if (node.type === "text") {
      section[into] += node.value;
    } else if (type === "raw" && "value" in node) {
      // In a .md file, Astro parses the HTML only after this plugin has run.
      read(fromHtml(node.value, { fragment: true }), into);
    } else if (name === "pre") {
      fences.push({ section: section.id, text: shownCode(node).normalize("NFC") });
      section[into] += " ";
    } else if (name === "Figure" || name === "Listing" || name === "Program") {
      const shown = attributeOf(node, name === "Figure" ? "name" : "regions") ?? "";
      const solver = attributeOf(node, "solver");
      placed.push({ section: section.id, component: name, name: shown, solver });
      section[into] += " ";
    } else if (node.type === "element" && name === "math") {
      const gap = node.properties.display === "block" ? " " : "";
      section[into] += gap + formulaText(node) + gap;
    } else if (isHeading(node)) {
      section = { id: String(node.properties.id), heading: "", text: "" };
      sections.push(section);
      for (const child of node.children) read(child, "heading");
    } else if ("children" in node) {
      const isBlock =
        type === "mdxJsxFlowElement" || (/^[a-z]/.test(name ?? "") && !INLINE.test(name ?? ""));
      const gap = isBlock ? " " : "";
      section[into] += gap + componentText(node);
      for (const child of node.children) read(child, into);
      section[into] += gap;
    }
  }

  read(tree, "text");
  for (const each of sections) {
    each.heading = normalizeText(each.heading);
    each.text = normalizeText(each.text);
  }
  return { sections, fences, placed, extras: [...extras] };
}

/** A code block's text, without its diff marks. */
function shownCode(pre: Nodes): string {
  const text = textContent(pre);
  if (pre.type !== "element" || !codeIn(pre)) return text;
  const info = infoOf(pre);
  const mayHaveMarks = /diff/i.test(info) || text.includes("[!code ");
  return mayHaveMarks ? joinLines(fenceLines(text, fenceOptions(info, 1))) : text;
}

function excerptOf({ children }: Root): string {
  // In a .md file, the paragraphs of a <details> lie beside its tags. They often hide the answer.
  let folds = 0;
  for (const node of children) {
    if ((node.type as string) === "raw" && "value" in node) {
      folds += node.value.split(/<details\b/i).length - node.value.split(/<\/details\b/i).length;
    }
    if (folds > 0 || node.type !== "element" || node.tagName !== "p") continue;
    const letters = [...extract(node).sections[0].text];
    if (letters.length === 0) continue;
    if (letters.length <= EXCERPT_LENGTH) return letters.join("");
    const cut = letters.slice(0, EXCERPT_LENGTH).join("");
    return `${cut.replace(/ \S{0,20}$/, "")}…`;
  }
  return "";
}

/** What a component shows besides its children. A `<Value>` depends on the reader's input. */
function componentText(node: Nodes): string {
  if (jsxOf(node)?.name === "Value") return "…";
  const ask = attributeOf(node, "ask");
  return ask === undefined ? "" : `${ask.replaceAll("`", "")} `;
}

/** A component's attribute, if it is written as a string and not as an expression. */
function attributeOf(node: Nodes, attribute: string): string | undefined {
  const value = jsxOf(node)?.attributes.find(({ name }) => name === attribute)?.value;
  return typeof value === "string" ? value : undefined;
}

function jsxOf(node: Nodes): JsxElement | undefined {
  return node.type.startsWith("mdxJsx") ? (node as unknown as JsxElement) : undefined;
}

/** A heading with no id cannot be linked to, so it stays in the section before it. */
function isHeading(node: Nodes): node is Element & { properties: { id: string } } {
  return node.type === "element" && /^h[1-6]$/.test(node.tagName) && "id" in node.properties;
}

function isFootnoteLink(node: Nodes): boolean {
  if (node.type !== "element") return false;
  return "dataFootnoteRef" in node.properties || "dataFootnoteBackref" in node.properties;
}
