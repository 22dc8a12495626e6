import { decodeHTML } from "entities";
import { IMAGE } from "./page.ts";
import type { Reading, SourceText } from "./source-text.ts";

interface Tag {
  name: string;
  attributes: string;
  start: number;
  end: number;
  /** Where its closing tag ends, or for a closing tag its own end. Unset if it has no partner. */
  pairEnd?: number;
  isClosing: boolean;
}

const TAG = /<(\/?)([a-z][\w:-]*)((?:[\s/](?:"[^"]*"|'[^']*'|[^<>"']){0,5000})?)>/gi;
const VOID_ELEMENT = /^(br|hr|wbr|col|source|track|param)$/;
const END_OPTIONAL = /^(p|li|d[dt]|t[dhr]|t(head|body|foot)|colgroup|option|html|head|body)$/;
const PRESENTATION = /\b(style|colou?r|align|size|markdown|data-[\w-]+)\s*=/i;
const CONTROL = /^(button|select|option|textarea|input|form|label|html|head|body|title|meta|link)$/;
/** What follows a tag that the text is talking about, as in "the <b> tag". */
const MENTION = /^ ?(태그|요소|tags?\b|elements?\b)/;
const LINE_NUMBERS = /class="[^"]*(gutter|ln-numbers|line-?num|linenos)/;
const FORMULA = /^(mjx-container|math)\b|class="katex|type="math\/tex/;
const DRAWN = /^(script|style|svg)\b|class="(MathJax|btn-toggle-moreless|og-host)/;

/** A row of tabs over code, or the name of its language. */
const CODE_LABELS = /role="tablist"|class="(tabs|tabbed-labels|tablist-wrapper|lang|copy)[" ]/;

/** An image shows as itself. One that was not found is named in brackets, with its own warning. */
export const imageReadings = (alt: string): Reading[] => [
  IMAGE,
  /\[[^\]]{0,600}(\][^[\]]{0,300}\.\w+)?\]/y,
  ...(alt ? [alt] : []),
];

/** Marks tags, and elements that hold no text of the author's. `isHtml` if there is no Markdown. */
export function markHtml(source: SourceText, isHtml: boolean): void {
  source.hide(/(<!--[\s\S]{0,50000}?-->|<!doctype[^<>]*>|<\?xml[^<>]*>)/dgi);
  const tags = tagsIn(source.unread);
  let skipTo = 0;
  source.each(TAG, ({ index }) => {
    const tag = tags.get(index) as Tag;
    if (index < skipTo || !isMarkup(tag, source.unread, isHtml)) return;
    const whole = tag.isClosing ? undefined : wholeReadings(tag, source.unread, isHtml);
    skipTo = (whole && tag.pairEnd) || tag.end;
    source.mark(index, skipTo, whole ?? tagReadings(tag));
  });
}

export function markCharacterReferences(source: SourceText): void {
  source.replace(/&#?\w+;|&(nbsp|lt|gt|amp|quot)/g, ([written]) => [decodeHTML(written)]);
}

function tagsIn(text: string): Map<number, Tag> {
  const tags = new Map<number, Tag>();
  const open = new Map<string, Tag[]>();
  for (const { 0: all, 1: slash, 2: written, 3: attributes, index } of text.matchAll(TAG)) {
    const name = written.toLowerCase();
    const tag: Tag = {
      name,
      attributes,
      start: index,
      end: index + all.length,
      isClosing: !!slash,
    };
    tags.set(index, tag);
    const unclosed = open.get(name) ?? [];
    open.set(name, unclosed);
    if (tag.isClosing) {
      const opener = unclosed.pop();
      if (opener) opener.pairEnd = tag.pairEnd = tag.end;
    } else unclosed.push(tag);
  }
  return tags;
}

/** False for a tag that the text only mentions, and for `List<Integer>` or `a<b and c>d`. */
function isMarkup(tag: Tag, text: string, isHtml: boolean): boolean {
  const { name, attributes, start, end, pairEnd, isClosing } = tag;
  const hasValue = /\w\s*=(?!=)/.test(attributes);
  const opensLine = /(^|[\n>|\ue001]) *$/.test(text.slice(Math.max(0, start - 40), start));
  if (!isHtml && !opensLine && !isClosing) {
    if (MENTION.test(text.slice(end, end + 10)) || CONTROL.test(name)) return false;
  }
  if (pairEnd || VOID_ELEMENT.test(name)) return true;
  if (hasValue) return isHtml || opensLine || name === "img" || PRESENTATION.test(attributes);
  const touchesTag = opensLine || /^\s*</.test(text.slice(end, end + 40));
  return (isHtml || touchesTag) && (isClosing || END_OPTIONAL.test(name));
}

/** What may stand for a whole element, if its content is not the author's text. */
function wholeReadings(tag: Tag, text: string, isHtml: boolean): Reading[] | undefined {
  const { name, attributes, end, pairEnd = end } = tag;
  const opening = `${name} ${attributes}`;
  if (FORMULA.test(opening)) return [{ any: "formula" }];
  if (name === "iframe" || (name === "script" && attributes.includes("gist.github.com")))
    return [{ any: "link" }];
  if (DRAWN.test(opening) || (isHtml && name === "head")) return [""];
  if (CODE_LABELS.test(opening)) return ["", text.slice(end, pairEnd).replace(/<[^<>]*>/g, " ")];
  if (/colorscripter\.com\/info/.test(attributes)) return [""];
  if (name !== "td" || pairEnd - end > 200_000) return undefined;
  const numbers = text.slice(end, pairEnd).split(/(?:<[^<>]*>|\s|&nbsp;)+/);
  const isConsecutive = numbers.filter(Boolean).every((each, at) => each === String(at + 1));
  // Color Scripter's gutter has no class, but writes each number as a block.
  const isGutter = LINE_NUMBERS.test(attributes) || (isConsecutive && text.startsWith("<div", end));
  return isGutter && /^\d*$/.test(numbers.join("")) ? ["", numbers.join("")] : undefined;
}

function tagReadings({ name, attributes, isClosing }: Tag): Reading[] {
  if (name === "q") return [isClosing ? "”" : "“"];
  if (isClosing) return [""];
  if (name === "img") return imageReadings(/\balt=["']([^"']*)/.exec(attributes)?.[1] ?? "");
  // A line of highlighted code, which in a diff gets its sign back.
  if (/class="(ec-)?line [^"]*\b(add|ins)\b/.test(attributes)) return ["+"];
  if (/class="(ec-)?line [^"]*\b(remove|del)\b/.test(attributes)) return ["-"];
  if (name === "li") return ["", /\d+\./y, "•"];
  if (name === "input") return ["", /\[x?\]/y];
  // With no words of its own, each of these shows as a link to its address.
  return /^(a|video|audio|embed|object)$/.test(name) ? ["", { any: "link" }] : [""];
}
