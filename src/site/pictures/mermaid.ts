import type { Element, ElementContent } from "hast";
import { fromHtml } from "hast-util-from-html";
import type { InitializeConfig } from "mermaid";
import { localized } from "../../core/messages.ts";
import { visit } from "../markdown/visit.ts";

export interface Drawing {
  /** Missing if Mermaid cannot draw the text. */
  picture?: { svg: Element; width: number };
  /** Why not, or what the drawing lacks. Lines are those of the diagram's text, from 1. */
  faults: { line: number; cause: string }[];
}

const CONFIG: InitializeConfig = {
  // A diagram's own theme would suit only one of the site's two.
  secure: ["theme", "themeVariables", "themeCSS", "darkMode"],
  themeVariables: { dropShadow: "none" },
  output: { cssVariables: false, dataAst: false },
  flowchart: { minNodeWidth: 40 },
  state: { minNodeWidth: 40 },
  gantt: { useWidth: 900 },
};
/** These warnings are about looks alone. */
const HARMLESS = /^(CONFIG_|THEME_|LOOK_|ELK_)/;
/** Mermaid draws such a node without its image, and gives no warning. */
const IMAGE_NODE = /@\{[^}]*\bimg\s*:/;

/** Mermaid's main colours in its light and dark themes, and the site's in their place. */
const SITE_COLOURS: Record<string, string> = {
  "#ffffff,#13141f": "var(--paper)",
  "#1f2240,#e8e9f7": "var(--ink)",
  "#1f2240,#ffffff": "var(--ink)",
  "#6a6fdc,#8a8ff5": "var(--accent)",
  "#f0f1fe,#23254a": "var(--wash)",
};

/** Draws Mermaid text as one SVG that suits both themes. Its ids begin with `id`. */
export async function drawDiagram(text: string, id: string): Promise<Drawing> {
  const { render, MermaidError } = await import("mermaid");
  const lineAt = (offset = 0): number => text.slice(0, offset).split("\n").length;
  const inTheme = (theme: "default" | "dark") => render(id, text, { config: { ...CONFIG, theme } });
  try {
    const { svg: light, width, warnings } = await inTheme("default");
    const svg = parsed(light);
    mergeColours(svg, parsed((await inTheme("dark")).svg));
    // As an image, its labels would be hidden from a screen reader.
    svg.properties.role = "graphics-document document";
    delete svg.properties.style;

    const faults = warnings
      .filter(({ code }) => !HARMLESS.test(code))
      // The rest of such a message is advice for those who install Mermaid.
      .map(({ range, message }) => ({
        line: lineAt(range?.start),
        cause: message.replace(/ Use @mermaid-js.*/, ""),
      }));
    if (IMAGE_NODE.test(text)) {
      const cause = localized({
        en: "A node's image is not drawn. Put the image in the note instead.",
        ko: "노드 안의 이미지는 그리지 않습니다. 이미지는 본문에 넣으세요.",
      });
      faults.push({ line: lineAt(text.search(IMAGE_NODE)), cause });
    }
    for (const href of dropRelativeLinks(svg)) {
      const cause = localized({
        en: `The link to ${href} is left out. Write its address in full, from https://.`,
        ko: `${href} 링크는 뺐습니다. https://부터 전체 주소를 적으세요.`,
      });
      faults.push({ line: lineAt(Math.max(0, text.indexOf(href))), cause });
    }
    return { picture: { svg, width }, faults };
  } catch (error) {
    // Even a fault of Mermaid's own must not stop the build.
    if (!(error instanceof MermaidError)) return { faults: [{ line: 1, cause: String(error) }] };
    return { faults: [{ line: error.line || 1, cause: error.shortMessage }] };
  }
}

function parsed(svg: string): Element {
  const [root] = fromHtml(svg, { fragment: true }).children;
  visit(root, (node) => {
    node.position = undefined;
    if (node.type !== "element") return;
    // These serve Mermaid's editors and style sheets, and its class names would meet the site's.
    const { className, dataId, dataAst, dataMermaidVersion, ...drawn } = node.properties;
    node.properties = drawn;
    // The day of the build is not the reader's today.
    node.children = node.children.filter((child) => !isToday(child));
  });
  return root as Element;
}

function isToday(node: ElementContent): boolean {
  return node.type === "element" && String(node.properties.className) === "today";
}

/** For each property that holds a colour, its light and dark values. */
type Paints = Record<string, [light: string, dark: string]>;
const UNPAINTED: Paints = {
  fill: ["#000", "#000"],
  stroke: ["none", "none"],
  stopColor: ["#000", "#000"],
};

/** Gives `light` the colours of both drawings, which differ in nothing else. */
function mergeColours(light: Element, dark: Element, inherited = UNPAINTED): void {
  const paints = { ...inherited };
  for (const name in paints) {
    const own = [light.properties[name], dark.properties[name]];
    if (own.every((value) => value === undefined)) continue;
    const [day, night] = own.map((value, at) => String(value ?? inherited[name][at]));
    paints[name] = [day, night];
    const pair = `${day},${night}`.replace("none", "transparent");
    light.properties[name] = day === night ? day : (SITE_COLOURS[pair] ?? `light-dark(${pair})`);
  }
  for (const [index, child] of light.children.entries()) {
    const twin = dark.children[index];
    if (child.type === "element" && twin?.type === "element") mergeColours(child, twin, paints);
  }
}

/** A dead link stops the build, and a diagram must not. */
function dropRelativeLinks(svg: Element): string[] {
  const dropped: string[] = [];
  visit(svg, "element", (node) => {
    const { href } = node.properties;
    if (node.tagName !== "a" || typeof href !== "string" || URL.canParse(href)) return;
    dropped.push(href);
    Object.assign(node, { tagName: "g", properties: {} });
  });
  return dropped;
}
