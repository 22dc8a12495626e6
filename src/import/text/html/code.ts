import type { Element, ElementContent } from "hast";
import { localized } from "../../../core/messages.ts";
import { type ConversionContext, quoted } from "../context.ts";
import { isRenderable } from "../formulas.ts";
import { restoreSigns } from "./highlighted.ts";
import { attribute, element, findAll, textOf } from "./tree.ts";

/** Code or math, whose text later stages must not change. */
export interface Verbatim {
  value: string;
  isMath?: boolean;
  info?: string;
}

function verbatim(tagName: "pre" | "code", data: Verbatim): Element {
  return { ...element(tagName, "x"), data: data as unknown as Element["data"] };
}

export function verbatimOf(node: Element): Verbatim {
  return node.data as unknown as Verbatim;
}

/** The code or math that `node` holds, however its editor marked it up. */
export function asVerbatim(node: Element, context: ConversionContext): Element | undefined {
  const { tagName } = node;
  const classes = attribute(node, "class");
  if (/\bcolorscripter-code-table\b/.test(classes)) return colourScripter(node);
  if (tagName === "table" && findAll(node, isGutter).length > 0) {
    const value = linesOf(node).replaceAll("\u00a0", " ").replace(/^ $/gm, "");
    return verbatim("pre", { value: value.replace(/^\n+|\n+$/g, "") });
  }
  if (tagName === "script" && attribute(node, "type").startsWith("math/tex")) {
    return formula(textOf(node), attribute(node, "type").includes("display"), context);
  }
  if (
    tagName === "mjx-container" ||
    tagName === "math" ||
    /(^| )katex(-display)?( |$)/.test(classes)
  ) {
    const isDisplay =
      /^(true|block)$/.test(attribute(node, "display")) || classes.includes("-display");
    const tex = texOf(node);
    return tex ? formula(tex, isDisplay, context) : undefined;
  }
  if (
    /^(div|pre)$/.test(tagName) &&
    /(^| )mermaid( |$)/.test(classes) &&
    findAll(node, isDrawn).length === 0
  ) {
    return verbatim("pre", { value: diagramText(node), info: "mermaid" });
  }
  if (tagName === "pre") {
    const [code = node] = findAll(node, (child) => child.tagName === "code");
    const named = /\blang(?:uage)?-(\S+)|brush: *([^\s;]+)/.exec(
      `${attribute(code, "class")} ${classes}`,
    );
    const language =
      attribute(node, "data-info") ||
      attribute(node, "data-ke-language") ||
      attribute(node, "data-language") ||
      (named?.[1] ?? named?.[2] ?? /^[a-z+#]+$/.exec(classes)?.[0] ?? "");
    const info = restoreSigns(node) ? `diff${language && "-"}${language}` : language;
    let value = linesOf(node).replace(/\n$/, "");
    // As in a browser, a line break straight after <pre> is not a part of it.
    if (node.children[0]?.type === "text") value = value.replace(/^\n/, "");
    return /^math(\s|$)/.test(info)
      ? formula(value, true, context)
      : verbatim("pre", { value, info });
  }
  if (!/^(code|tt|samp)$/.test(tagName)) return undefined;
  const value = linesOf(node);
  if (classes === "language-math") return formula(value, false, context);
  return verbatim(value.trim().includes("\n") ? "pre" : "code", { value });
}

function isDrawn({ tagName }: Element): boolean {
  return tagName === "svg";
}

/** Where the lines are real ones, a `<br>` belongs to a label. */
function diagramText(root: Element): string {
  const written = (node: ElementContent): string =>
    node.type !== "element"
      ? textOf(node)
      : node.tagName === "br"
        ? "<br>"
        : node.children.map(written).join("");
  const text = written(root).trim();
  const hasRealLines =
    /(?<!<br>)\n/.test(text) &&
    findAll(root, ({ tagName }) => /^(p|div)$/.test(tagName)).length === 0;
  return (hasRealLines ? text : linesOf(root)).replaceAll("\u00a0", " ").trim();
}

/** The line numbers that a highlighter puts beside the code. */
function isGutter(node: Element): boolean {
  return (
    /gutter|ln-numbers|line-?num(ber)?( |$)|lineno|blob-num/.test(attribute(node, "class")) &&
    /^[\d\s]*$/.test(textOf(node))
  );
}

/** Editors write a line of code as a `<div>`, or end it with `<br>`. */
function linesOf(root: Element): string {
  const parts: string[] = [];
  const walk = (node: ElementContent): void => {
    if (node.type === "text" && node.value) parts.push(node.value);
    if (node.type !== "element" || /^(script|style)$/.test(node.tagName) || isGutter(node)) return;
    const isLine = /^(div|p|li|tr)$/.test(node.tagName);
    const length = parts.length;
    const isAtStart = () => parts.at(-1)?.endsWith("\n") ?? true;
    if (node.tagName === "br" || (isLine && !isAtStart())) parts.push("\n");
    // Between a table's tags, white space is not text.
    const isTable = /^t(able|body|r)$/.test(node.tagName);
    for (const child of node.children) if (!isTable || child.type !== "text") walk(child);
    if (isLine && (!isAtStart() || parts.length === length)) parts.push("\n");
  };
  walk(root);
  return parts.join("");
}

/** A table of line numbers, code and a badge, with no-break spaces for all spaces. */
function colourScripter(table: Element): Element {
  const cells = findAll(table, (cell) => cell.tagName === "td");
  const code =
    cells.length > 1 && /^[\d\s]*$/.test(textOf(cells[0])) ? cells[1] : (cells[0] ?? table);
  const isLine = (div: Element) =>
    div.tagName === "div" &&
    !div.children.some((child) => "tagName" in child && child.tagName === "div");
  const lines = findAll(code, isLine)
    .map((line) => textOf(line).replaceAll("\u00a0", " ").replace(/^ $/, ""))
    .filter((line) => line.trim() !== "Colored by Color Scripter");
  return verbatim("pre", { value: lines.join("\n") || linesOf(code) });
}

function texOf(node: Element): string {
  const [source] = findAll(
    node,
    (child) => child.tagName === "annotation" || attribute(child, "class").includes("mjx-copytext"),
  );
  // A page saved from a browser may have lost the end of its TeX to a "<".
  const isCut = source && /^\$[^$]*$/.test(textOf(source).trim());
  if (source && !isCut)
    return textOf(source)
      .trim()
      .replace(/^(\$\$?|\\[([])(.*?)(\$\$?|\\[)\]])$/s, "$2");
  const [math] =
    node.tagName === "math" ? [node] : findAll(node, (child) => child.tagName === "math");
  return math ? mathmlToTex(math) : "";
}

function mathmlToTex(node: ElementContent): string {
  if (node.type !== "element")
    return textOf(node)
      .trim()
      .replace(/[{}%#&$_]/g, "\\$&");
  if (/^(script|style)$/.test(node.tagName)) return "";
  const parts = node.children.map(mathmlToTex).filter(Boolean);
  const [a = "", b = "", c = ""] = parts;
  const base = a.length === 1 ? a : `{${a}}`;
  if (/^(msub|munder)$/.test(node.tagName)) return `${base}_{${b}}`;
  if (/^(msup|mover)$/.test(node.tagName)) return `${base}^{${b}}`;
  if (/^(msubsup|munderover)$/.test(node.tagName)) return `${base}_{${b}}^{${c}}`;
  if (node.tagName === "mfrac") return `\\frac{${a}}{${b}}`;
  if (node.tagName === "mroot") return `\\sqrt[${b}]{${a}}`;
  if (node.tagName === "msqrt") return `\\sqrt{${parts.join(" ")}}`;
  if (node.tagName === "mtext") return `\\text{${a}}`;
  if (node.tagName === "mtr") return parts.join(" & ");
  if (node.tagName === "mtable") return `\\begin{matrix}${parts.join(" \\\\ ")}\\end{matrix}`;
  return parts.join(" ");
}

/** TeX that the site cannot read would stop its build, so that is kept as code. */
function formula(source: string, isDisplay: boolean, context: ConversionContext): Element {
  const tex = source.replaceAll("\u00a0", " ").trim();
  // On one line, a comment would run to the formula's end.
  const value = isDisplay ? tex : tex.replaceAll("\n", " ").replace(/(?<!\\)%/g, "\\%");
  if (isRenderable(value, isDisplay))
    return verbatim(isDisplay ? "pre" : "code", { value, isMath: true });
  if (!isDisplay && value.includes("\\begin") && isRenderable(tex, true)) {
    return verbatim("pre", { value: tex, isMath: true });
  }
  context.warnings.add(
    localized({
      en: `The math ${quoted(tex)} cannot be read, and was kept as code.`,
      ko: `${quoted(tex)} 수식을 읽을 수 없어 코드로 남겼습니다.`,
    }),
  );
  return isDisplay
    ? verbatim("pre", { value: tex, info: "latex" })
    : verbatim("code", { value: `$${tex}$` });
}
