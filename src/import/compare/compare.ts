import { mismatches, type Piece, piecesOf } from "./align.ts";
import { markCharacterReferences, markHtml } from "./html-markup.ts";
import {
  markBlocks,
  markCallouts,
  markCode,
  markCodeBox,
  markEmphasis,
  markEscapes,
  markHighlights,
  markLinks,
  markLiquid,
  markMath,
  markObsidian,
  markPictures,
} from "./markdown-markup.ts";
import type { Page } from "./page.ts";
import { SourceText } from "./source-text.ts";

/** A place where a page does not show what its source says. */
export interface Difference {
  /** In the source. */
  offset: number;
  source: string;
  page: string;
}

export type Syntax = "plain" | "html" | "markdown" | "obsidian";

/** How many characters of each text are quoted on either side of a difference. */
const CONTEXT = 20;
const FOOTNOTE = /^\[\^[^\s[\]]+\]:.*(\n+( {2}|\t).*)*/gm;

/**
 * Compares the characters of a source with those of its page. Every character must be shown, in
 * order, unless it is certainly markup. The rules for that share no code with the converter and are
 * stricter, so that a mistake of the converter's is not repeated here.
 */
export function* differences(text: string, syntax: Syntax, page: Page): Generator<Difference> {
  const pieces = withoutFootnotes(piecesOf(text, marked(text, syntax).markup), text, page);
  for (const { source: offset, page: at } of mismatches(pieces, page.body)) {
    const before = text.slice(Math.max(0, offset - CONTEXT), offset).replace(/^.*\n/s, "");
    const nonBlankLength = (part: string): number => part.replace(/\s/g, "").length;
    const quote = (length: number): Difference => {
      const after = text.slice(offset, offset + length).replace(/\n.*/s, "");
      return {
        offset,
        source: (before + after).trim(),
        page: page.body.excerpt(
          at - nonBlankLength(before),
          at + Math.max(CONTEXT, nonBlankLength(after)),
        ),
      };
    };
    // The texts may part far inside one piece of markup, and two equal quotes would tell nothing.
    const short = quote(2 * CONTEXT);
    yield short.page.endsWith(short.source.slice(-CONTEXT)) ? quote(8 * CONTEXT) : short;
  }
}

function marked(text: string, syntax: Syntax): SourceText {
  const source = new SourceText(text);
  const isHtml = syntax === "html";
  if (syntax === "plain") markCodeBox(source);
  if (!isHtml) {
    markCode(source);
    markPictures(source);
    markLiquid(source);
  }
  markHtml(source, isHtml);
  markMath(source);
  markCallouts(source);
  if (!isHtml) {
    if (syntax === "obsidian") markObsidian(source);
    markBlocks(source);
    markEscapes(source);
    markHighlights(source);
    markLinks(source);
    markEmphasis(source);
  }
  markCharacterReferences(source);
  return source;
}

/** Takes out each footnote that the page shows whole. Any other must be found where it stands. */
function withoutFootnotes(pieces: Piece[], text: string, { footnotes }: Page): Piece[] {
  if (!footnotes.length) return pieces;
  const shown = new Set<Piece>();
  let next = 0;
  for (const { 0: definition, index } of text.matchAll(FOOTNOTE)) {
    const own: Piece[] = [];
    for (; next < pieces.length && pieces[next].start < index + definition.length; next++) {
      if (pieces[next].start >= index) own.push(pieces[next]);
    }
    if (!footnotes.some((footnote) => mismatches(own, footnote).next().done)) continue;
    for (const piece of own) shown.add(piece);
  }
  return pieces.filter((piece) => !shown.has(piece));
}
