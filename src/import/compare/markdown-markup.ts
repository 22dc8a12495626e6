import { decodeHTML } from "entities";
import { imageReadings } from "./html-markup.ts";
import { IMAGE } from "./page.ts";
import type { SourceText } from "./source-text.ts";

const FENCE =
  /^([ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)?)(`{3,}(?=[^`\n]*$)|~{3,}).*|^[ \t]*\{%-? *(end)?highlight\b.*%\}[ \t]*$/gm;
/** A run of characters that stays within one paragraph. */
const PHRASE = String.raw`(?:[^\n]|\n(?![ \t]*\n)){1,3000}?`;
const LABEL = String.raw`(?:[^[\]]|\[[^[\]]{0,300}\]){0,1000}`;
const TARGET = String.raw`\((?:[^()\n]|\([^()\n]{0,300}\))*\)`;

/** Marks fences and backticks, and protects the code in them. */
export function markCode(source: SourceText): void {
  let open: { marks: string; end: number; isQuoted: boolean } | undefined;
  const protect = (start: number, end: number, isQuoted: boolean): void => {
    source.protect(start, end);
    // Jekyll removes `raw` tags inside code too.
    const markup = isQuoted ? /^[ \t>]*>|\{%-? *(end)?raw *-?%\}/gm : /\{%-? *(end)?raw *-?%\}/g;
    for (const { 0: found, index } of source.text.slice(start, end).matchAll(markup)) {
      source.mark(start + index, start + index + found.length, ["", found.replace(/^\s*>/, "")]);
    }
  };
  source.each(FENCE, ({ 0: line, 1: prefix = "", 2: marks = "%", 3: isEnd, index }) => {
    const [start, end] = [index + prefix.length, index + line.length];
    if (!open) {
      source.mark(start, end);
      open = { marks, end, isQuoted: prefix.includes(">") };
    } else if (marks.startsWith(open.marks) && (isEnd || line.trim().endsWith(marks))) {
      protect(open.end + 1, index - 1, open.isQuoted);
      source.mark(index, end);
      open = undefined;
    }
  });
  // A fence that is never closed runs to the end.
  if (open) protect(open.end, source.text.length, open.isQuoted);
  source.applyClaims();
  // In <pre> and <code> only tags and character references are markup.
  const signs = /[^<>&;#\w\s/="'.:%-]+|(?<!&)#|(?<=^\s*)[-\d=]|_/gm;
  source.each(/<(pre|code)[\s>][\s\S]{0,200000}?<\/\1>/gi, ({ 0: element, index }) => {
    const text = element.replace(/<\/?[a-z][^<>]*>/gi, (tag) => "x".repeat(tag.length));
    for (const sign of text.matchAll(signs))
      source.protect(index + sign.index, index + sign.index + sign[0].length);
  });
  const span = new RegExp(`(?<![\`\\\\])(\`+)(?!\`)${PHRASE}(?<!\`)\\1(?!\`)`, "g");
  source.each(span, ({ 0: all, 1: { length }, index }) => {
    const end = index + all.length;
    source.mark(index, index + length);
    source.mark(end - length, end);
    protect(index + length, end - length, false);
    // A table needs this backslash even in code.
    for (const bar of all.matchAll(/\\\|/g)) source.mark(index + bar.index, index + bar.index + 1);
  });
}

/** Marks the line numbers and the badge that are copied with code from Color Scripter. */
export function markCodeBox(source: SourceText): void {
  source.hide(/^(1\n2\n(?:\d+\n)+)|(Colored by Color Scripter)|(?<=^|\t)(cs)$/dgm);
}

/** Marks the delimiters of what is certainly math, and not two prices or two variables. */
export function markMath(source: SourceText): void {
  const pattern =
    /(?<!\\)(?:\$\$([^$]{1,5000})\$\$|\$([^$\n]{1,2000})\$(?!\d)|\\\\?\((.{1,2000}?)\\\\?\)|\\\\?\[([\s\S]{1,5000}?)\\\\?\])/dg;
  source.each(pattern, ({ 0: all, indices = [], index }) => {
    const [start, stop] = indices.slice(1).find(Boolean) as [number, number];
    const tex = source.text.slice(start, stop);
    const isTex = /\\[a-z]{2}|[=^_+<>]/i.test(tex);
    if (all[0] === "\\" && all[1] === "[" && !isTex) return;
    if (
      !all.startsWith("$$") &&
      !isTex &&
      /^\d[\d,.]*(?! ?[\d,.])\s*([가-힣]{2}|[a-z]{2,} )/.test(tex)
    )
      return;
    source.mark(index, start, ["", "$", all.slice(1, start - index)]);
    source.mark(stop, index + all.length, ["", "$", all.slice(stop - index + 1)]);
    for (const { 0: sign, index: at } of tex.matchAll(/\\?\||(?<!\\)%/g)) {
      source.mark(start + at, start + at + sign.length, ["\\vert", "\\Vert", "|", "\\%"]);
    }
  });
}

export function markLiquid(source: SourceText): void {
  source.hide(/(\{%-? *comment *-?%\}[\s\S]*?\{%-? *endcomment *-?%\})/dg);
  source.replace(/\{%-? *(gist|include)\b([^{}]{0,600})%\}/g, ([, , options]) => {
    const caption = /\b(?:caption|description)=(["'])(.*?)\1/.exec(options)?.[2] ?? "";
    return [{ any: "link" }, ...imageReadings(""), IMAGE + caption];
  });
  source.hide(/(\{%-? *(?:(?:end)?(?:raw|highlight)|post_url|link)\b[^{}]{0,600}%\})/dg);
  source.hide(/(\{\{ *(?:site\.\w*url|["'][^{}\n]*\|[^{}\n]*url) *\}\})/dg);
}

/** Marks what other engines put around a diagram's text, and Hugo's figures. */
export function markPictures(source: SourceText): void {
  const diagram =
    /(\{[{%][<% ]*mermaid\b[^{}\n]*\}+|<div class=.mermaid\b[^<>]*>)([\s\S]{1,50000}?)(\{[{%][<% ]*(?:\/|end)mermaid[^{}\n]*\}+|<\/div>)/g;
  source.each(diagram, ({ 1: opening, 2: text, 3: closing, index }) => {
    const [start, end] = [index + opening.length, index + opening.length + text.length];
    source.mark(index, start);
    source.mark(end, end + closing.length);
    source.protect(start, end);
    for (const { 0: written, index: at } of text.matchAll(/&#?\w+;/g)) {
      source.mark(start + at, start + at + written.length, [decodeHTML(written)]);
    }
  });
  source.replace(/\{\{[<%] *figure\s([^{}]{1,1000})\}\}/g, ([, options]) => {
    const given = (key: string): string =>
      new RegExp(`\\b${key}="([^"]*)"`).exec(options)?.[1] ?? "";
    const caption = given("title") + given("caption");
    return [IMAGE + caption, new RegExp(`\\[[^\\]]*\\].{0,${caption.length}}`, "y")];
  });
}

export function markObsidian(source: SourceText): void {
  source.hide(/(%%(?![%d])[^%]{1,20000}%%)|(?<=^| )(\^[a-z\d-]+)[ \t]*$/dgim);
}

export function markHighlights(source: SourceText): void {
  const pair = String.raw`(?<![\w=])(==)(?=[^\s=])${PHRASE}(?<=\S)(==)(?!\w)|(==)(?=\*\*)${PHRASE}(==)`;
  // Twice, for one that follows another directly.
  for (const _ of [1, 2]) source.hide(new RegExp(pair, "dg"));
}

/** Marks `[!tip]` where a block begins, and the lines around `:::tip[Title]`. */
export function markCallouts(source: SourceText): void {
  source.hide(/(?<=(?:^|[>\ue001])[ \t]{0,9})(\[!\p{L}[^[\]\n]{0,80}\][+-]?)/dgmu);
  const opening = String.raw`(?<=^[ \t>*+-]{0,40})(:{3,} *[a-z-]+`;
  source.hide(new RegExp(String.raw`${opening}\[).*(\](?:\{.*\})?)[ \t]*$`, "dgim"));
  source.hide(new RegExp(String.raw`${opening}\{.*\btitle=["']).*?(["'].*\})[ \t]*$`, "dgim"));
  source.hide(new RegExp(String.raw`${opening}(?:\{.*\})?)|^[ \t>]*(:{3,})[ \t]*$`, "dgim"));
}

/** Marks what opens a line: quotation marks, bullets, numbers, headings, rules and tables. */
export function markBlocks(source: SourceText): void {
  source.hide(/^(?=.*-)(?=.*\|)[ \t>]*([|:-][|: \t-]*)$/dgm);
  source.hide(/^[ \t>]*([-*_=](?:[ \t]*[-*_=])+|=)[ \t]*$/dgm);
  markListNumbers(source);
  const opener = /(?<=^[ \t\ue001]{0,200})(?:>(?!=)|[-*+](?=\s|$)|[•●▪◦]|#{1,6}(?=\s|$))/gm;
  for (let before = -1; before < source.markup.length; ) {
    before = source.markup.length;
    source.replace(opener, () => [""]);
    markListNumbers(source);
  }
  source.hide(/(?<=^[ \t\ue001]{1,200})(\[[ x]\]) |(?<=^\ue001.{1,300} )(#+)[ \t]*$/dgim);
  source.each(/^.*\|.*\n[ \t\ue001]*\ue001[ \t]*$(\n.*\S.*)*/gm, ({ 0: table, index }) => {
    for (const bar of table.matchAll(/(?<!\\)\|/g))
      source.mark(index + bar.index, index + bar.index + 1);
  });
}

/** An item must show the number that was typed, unless its list repeats one number: 1. 1. 1. */
function markListNumbers(source: SourceText): void {
  const above: { indent: number; typed: number; shown: number }[] = [];
  source.replace(/(?<=^([ \t\ue001]{0,200}))(\d{1,9})[.)](?=\s|$)/gm, ([, prefix, digits]) => {
    const [indent, typed] = [prefix.replaceAll("\t", "    ").length, Number(digits)];
    while ((above.at(-1)?.indent ?? -1) > indent) above.pop();
    const last = above.at(-1)?.indent === indent ? above.pop() : undefined;
    const shown = last?.typed === typed ? last.shown + 1 : typed;
    above.push({ indent, typed, shown });
    // A new list may start anywhere in a run of equal numbers.
    return [`${typed}.`, ...(shown > typed ? [/\d+\./y] : [])];
  });
}

export function markLinks(source: SourceText): void {
  source.replace(/(!?)\[\[((?:[^[\]\n]|\[[^[\]\n]*\]){1,300})\]\](?!\((http|[./#]))/g, (match) => {
    const [target, ...labels] = source.text
      .slice(match.index + match[1].length + 2, match.index + match[0].length - 2)
      .split(/\\?\|/);
    if (/^[-\d\s.,]*$/.test(target)) return [];
    const name = target
      .replace(/#\^.*/, "")
      .replace(/^#/, "")
      .replace(/#(?=.)/g, ">");
    return [labels.join("|") || name || target.slice(1), ...(match[1] ? imageReadings(name) : [])];
  });
  source.replace(new RegExp(`!\\[(${LABEL})\\](${TARGET}|\\[[^[\\]]*\\])`, "g"), ([, alt]) =>
    imageReadings(alt),
  );
  source.replace(new RegExp(`\\[\\s*\\]${TARGET}`, "g"), () => ["", { any: "link" }]);
  // In dp[i](j) or arr[0](x, y) the brackets are code.
  source.hide(new RegExp(`(?<!\\w)(\\[)${LABEL}(\\]${TARGET})`, "dg"));
  source.hide(new RegExp(`(\\[)${LABEL}(\\](?=\\([^()\\n]*[./#\\ue001])${TARGET})`, "dg"));

  const defined = new Set<string>();
  source.replace(/(?<=^ {0,3})\[([^^[\]][^[\]]*)\]:\s*\S*[/.#\ue001]\S.*/gm, ([, label]) => {
    defined.add(label.toLowerCase());
    return [""];
  });
  source.each(/\[([^[\]]+)\](?:\[([^[\]]*)\])?/g, ({ 0: all, 1: words, 2: label, index }) => {
    if (!defined.has((label || words).toLowerCase())) return;
    source.mark(index, index + 1);
    source.mark(index + 1 + words.length, index + all.length);
  });
  source.hide(/(<)(?:[a-z]+:\/\/|mailto:|[\w.-]+@)[^\s<>]+(>)|(\[\^[^\s[\]]+\]:?)/dgi);
  source.hide(/(\{:[ .#\w][^{}\n]{0,300}\})/dg);
}

export function markEscapes(source: SourceText): void {
  source.each(/\\([!-/:-@[-`{-~]|$)/gm, ({ 0: all, index }) => {
    source.mark(index, index + 1);
    source.protect(index + 1, index + all.length);
  });
}

/**
 * Marks the pairs that can only be emphasis. Markdown itself takes more: the stars of `*p = a*b`
 * and `int *p, *q; 2*n`, and the underscores of `__slots__`.
 */
export function markEmphasis(source: SourceText): void {
  const pairs = [
    String.raw`(~~)(?=\S)${PHRASE}(?<=\S)(~~)`,
    String.raw`(?<![a-z\d](?=\*\*[\d(]))(\*\*)(?=\S)${PHRASE}(\*\*)(?!\*(?!\*))(?<!\w\*\*(?=\d))`,
    String.raw`(?<![\w*)\]])(\*)(?=[^\s*;,.)])${PHRASE}(?<=[^\s*])(\*)(?!\w)`,
    String.raw`(?<![\p{L}\d])(__)(?![a-z_]+__)(?=\S)${PHRASE}(?<=\S)(__)(?![a-z\d])`,
    String.raw`(?<![\p{L}\d_])(_)(?=[^\s_])${PHRASE}(?<=[^\s_])(_)(?![\p{L}\d_])`,
  ].map((pair) => new RegExp(pair, "dgiu"));
  // Twice, for a pair that lies inside another.
  for (const pair of [...pairs, ...pairs]) source.hide(pair);
}
