import type { Properties } from "hast";
import type { Blockquote, Nodes, Paragraph, Parent, PhrasingContent, Root } from "mdast";
import { type ContainerDirective, directiveFromMarkdown } from "mdast-util-directive";
import { directive } from "micromark-extension-directive";
import { type Language, say } from "../../core/text.ts";
import { CALLOUT_MARKER, CODE_GROUP, calloutKind, containerOpening } from "../callouts/kinds.ts";
import { languageOf } from "./language.ts";
import { type NoteFile, warnAt } from "./note-file.ts";
import { type Construct, type ParserHost, withSyntax, wrapParser } from "./parser.ts";
import { visit } from "./visit.ts";

declare module "mdast" {
  /** The element that remark-rehype makes of a node. */
  interface Data {
    hName?: string | undefined;
    hProperties?: Properties | undefined;
  }
}

/** The library also reads `:name` and `::name`, which would swallow `key:value` and `std::vector`. */
const [container] = [directive().flow?.[58]].flat() as Construct[];
const OPENING = /^([ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)?)(:{3,})(.*)/;

/** A label cannot hold a lone bracket, as in `[l, r)`. Unicode keeps these for a program's own use. */
const STAND_INS: Record<string, string> = { "[": "\ufdd1", "]": "\ufdd2", "\\": "\ufdd3" };

/** Reads `> [!tip] Title` and `:::tip`. Each becomes a `<div>`, or a `<details>` if it folds. */
export function remarkCallouts(this: ParserHost, firstLanguage: Language): void {
  wrapParser(this, (text, parse, file) => {
    const hasContainers = text.includes(":::");
    const tree = hasContainers ? parseContainers(this, text, parse) : parse(text);
    if (!hasContainers && !text.includes("[!")) return tree;
    const language = languageOf(file.path ?? "", firstLanguage);
    visit(tree, (node, index = 0, parent) => {
      if (node.type === "containerDirective") warnIfUnclosed(node, file);
      if (node.type === "containerDirective" && node.name === CODE_GROUP) {
        (parent as Parent).children.splice(index, 1, ...node.children.slice(1));
        return index;
      }
      const opening =
        node.type === "containerDirective"
          ? takeLabel(node)
          : node.type === "blockquote" && takeMarker(node, String(file.value));
      if (opening) shape(node as Blockquote, opening, language);
    });
    return tree;
  });
}

/** The library takes only `:::tip[Title]`, so each opening line is first written that way. */
function parseContainers(host: ParserHost, text: string, parse: (text: string) => Root): Root {
  const lines = text.split(/(?<=\n)/);
  const openings = new Map<number, string>();
  for (const [index, line] of lines.entries()) {
    const [all, prefix, colons, rest] = OPENING.exec(line) ?? [];
    const opening = all && containerOpening(colons + rest);
    if (!opening) continue;
    const label = opening.title.replace(
      /\[[^[\]]*\]|\\.|[[\]\\]/g,
      (sign) => STAND_INS[sign] ?? sign,
    );
    openings.set(index + 1, `${prefix}${colons}${opening.name}[${label}]${line.slice(all.length)}`);
  }
  const known: Construct = {
    ...container,
    tokenize(effects, ok, nok) {
      return openings.has(this.now().line) ? container.tokenize.call(this, effects, ok, nok) : nok;
    },
  };
  for (;;) {
    const tree = withSyntax(host, { flow: { 58: known } }, directiveFromMarkdown(), () =>
      parse(lines.map((line, index) => openings.get(index + 1) ?? line).join("")),
    );
    const unused = new Set(openings.keys());
    visit(tree, "containerDirective", ({ position }) => {
      unused.delete(position?.start.line ?? 0);
    });
    if (unused.size === 0) return tree;
    // These lie in code, which must stay as typed.
    for (const line of unused) openings.delete(line);
  }
}

/** An unclosed container takes in the rest of the note, which is easily missed on a long page. */
function warnIfUnclosed({ name, position, children }: ContainerDirective, file: NoteFile): void {
  const rest = String(file.value).slice(
    children.at(-1)?.position?.end.offset,
    position?.end.offset,
  );
  if (rest.includes(":::")) return;
  warnAt(file, position?.start.line ?? 0, {
    en: `:::${name} has no end of its own. Close it, and any that is open above it, with ::: alone on a line. To nest two, give the outer one more colons.`,
    ko: `:::${name} 블록을 닫는 줄이 없습니다. 이 블록과 그 위에 열려 있는 블록을 :::만 적은 줄로 닫으세요. 겹쳐 쓰려면 바깥 블록에 콜론을 더 많이 적으세요.`,
  });
}

interface Opening {
  name: string;
  /** "-" for folded, "+" for unfolded, and empty if it cannot fold. */
  fold: string;
  title: PhrasingContent[];
}

function takeLabel({ name, children }: ContainerDirective): Opening {
  const label = children.shift() as Paragraph;
  visit(label, (node) => {
    // A formula keeps a second copy of its text.
    const copies = (node.data as { hChildren?: object[] } | undefined)?.hChildren ?? [];
    for (const part of [node, ...copies] as { value?: string }[]) {
      for (const [sign, standIn] of Object.entries(STAND_INS)) {
        if (part.value) part.value = part.value.replaceAll(standIn, sign);
      }
    }
  });
  const title = label.children;
  return { name, fold: name.toLowerCase() === "details" ? "-" : "", title };
}

/** Takes a quotation's first line out of it, if that begins with a marker. */
function takeMarker({ children }: Blockquote, source: string): Opening | undefined {
  const [paragraph] = children;
  if (paragraph?.type !== "paragraph") return undefined;
  const rest = paragraph.children;
  const [first] = rest;
  const isEscaped = source[paragraph.position?.start.offset ?? 0] !== "[";
  const marker = first?.type === "text" && !isEscaped && CALLOUT_MARKER.exec(first.value);
  if (!marker) return undefined;
  first.value = first.value.slice(marker[0].length);

  const title: PhrasingContent[] = [];
  for (let node = rest.shift(); node && node.type !== "break"; node = rest.shift()) {
    const parts = node.type === "text" && /^(.*?)\r?\n(.*)$/s.exec(node.value);
    title.push(parts ? { type: "text", value: parts[1] } : node);
    if (!parts) continue;
    if (parts[2]) rest.unshift({ type: "text", value: parts[2] });
    break;
  }
  if (rest.length === 0) children.shift();
  return { name: marker[1], fold: marker[2], title };
}

const isBlank = (node: Nodes): boolean => node.type === "text" && !node.value.trim();

function shape(node: Blockquote, { name, fold, title }: Opening, language: Language): void {
  const kind = calloutKind(name);
  const isUntitled = title.every(isBlank);
  node.children.unshift({
    type: "paragraph",
    children: isUntitled ? [{ type: "text", value: say(kind.title, language) }] : title,
    data: {
      hName: fold ? "summary" : "p",
      hProperties: { className: ["callout-title", ...(isUntitled ? ["is-default"] : [])] },
    },
  });
  // Later plugins know a quotation for something that holds blocks.
  node.type = "blockquote";
  const className = ["callout", `is-${kind.look}`];
  node.data = fold
    ? {
        hName: "details",
        hProperties:
          fold === "+" ? { className: [...className, "is-open"], open: true } : { className },
      }
    : { hName: "div", hProperties: { className, role: "note" } };
}
