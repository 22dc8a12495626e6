import type { Font, Glyph } from "fontkit";
import { covers, openFonts, type Weight } from "./fonts.ts";
import { graphemes } from "./graphemes.ts";

/** Draws text as outlines, so that the result does not depend on installed fonts. */
export interface Typeface {
  /** The text on one line. Characters that the fonts lack are substituted or dropped. */
  drawable(text: string): string;
  /** In ems. */
  width(text: string): number;
  /** SVG for a line that starts at `x`, with the middle of its capitals at `y`. */
  draw(text: string, at: { x: number; y: number; size: number; fill: string }): string;
}

/** The fonts have the jamo that a keyboard types, and not those that syllables decompose into. */
const TYPED_JAMO = new Map(
  (
    [
      [0x1100, "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"],
      [0x1161, "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"],
      [0x1140, "ㅿ"],
      [0x114c, "ㆁ"],
      [0x1159, "ㆆ"],
      [0x119e, "ㆍ"],
      [0x11a8, "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"],
    ] as const
  ).flatMap(([first, letters]) =>
    [...letters].map((letter, index) => [String.fromCodePoint(first + index), letter] as const),
  ),
);

/** Controls, fillers and selectors. A joiner that makes one emoji of several stays. */
const INVISIBLE = /(?!\u200d\p{Extended_Pictographic})[\p{C}\p{Default_Ignorable_Code_Point}]/gu;

/** A piece of text in one font. */
interface FontRun {
  font: Font;
  text: string;
}

/** A word as outlines, in units of the main font. */
interface Shaped {
  width: number;
  paths(pen: number): string;
}

const outlines = new WeakMap<Glyph, string>();

const RELATIVE = {
  moveTo: "m",
  lineTo: "l",
  quadraticCurveTo: "q",
  bezierCurveTo: "c",
  closePath: "z",
};

/** In relative steps, so that a whole line can be one path: each element of an SVG costs time. */
function outlineOf(glyph: Glyph, scale: number): string {
  const known = outlines.get(glyph);
  if (known !== undefined) return known;
  let [pen, start] = [
    [0, 0],
    [0, 0],
  ];
  let outline = "";
  for (const { command, args } of glyph.path.commands) {
    const steps = args.map((place, at) => Math.round((place - pen[at % 2]) * scale * 100) / 100);
    outline += RELATIVE[command] + steps.join(" ");
    pen = command === "closePath" ? start : args.slice(-2);
    if (command === "moveTo") start = pen;
  }
  outlines.set(glyph, outline);
  return outline;
}

/** The main font neither joins nor kerns Hangul syllables, and trying its rules on them is slow. */
export function shape(
  font: Font,
  text: string,
): { glyphs: Glyph[]; positions: { xAdvance: number; xOffset: number; yOffset: number }[] } {
  if (!/^[가-힣]+$/.test(text)) return font.layout(text);
  const glyphs = Array.from(text, (letter) => font.glyphForCodePoint(letter.charCodeAt(0)));
  const positions = glyphs.map((glyph) => ({
    xAdvance: glyph.advanceWidth,
    xOffset: 0,
    yOffset: 0,
  }));
  return { glyphs, positions };
}

export function loadTypeface(root: URL, weight: Weight): Typeface {
  const { main, fallbackFor } = openFonts(root, weight);

  /** The letter itself where a font has it, or else those of its parts that one has. */
  const piecesOf = (letter: string): FontRun[] => {
    const font = covers(main, letter) ? main : fallbackFor(letter);
    if (font) return [{ font, text: letter }];
    const parts = [...letter.normalize("NFKC")].map((part) => TYPED_JAMO.get(part) ?? part);
    if (parts.length === 1 && parts[0] === letter) return [];
    return parts.filter((part) => part !== "\u200d").flatMap(piecesOf);
  };
  const split = (text: string): FontRun[] =>
    covers(main, text) ? [{ font: main, text }] : graphemes(text).flatMap(piecesOf);

  const layOut = (word: string): Shaped => {
    let width = 0;
    const placed = split(word).flatMap(({ font, text }) => {
      const scale = main.unitsPerEm / font.unitsPerEm;
      const { glyphs, positions } = font === main ? shape(font, text) : font.layout(text);
      return glyphs.map((glyph, index) => {
        const { xOffset, yOffset, xAdvance } = positions[index];
        const x = width + xOffset * scale;
        width += xAdvance * scale;
        return { glyph, scale, x, y: yOffset * scale };
      });
    });
    const paths = (pen: number): string =>
      placed.map(({ glyph, scale, x, y }) => `M${pen + x} ${y}${outlineOf(glyph, scale)}`).join("");
    return { width, paths };
  };

  // Shaping is the costly part, and most words come again: tags, numbers, a title at a smaller size.
  const known = new Map<string, Shaped>();
  const wordsOf = (text: string): Shaped[] =>
    (text.match(/ |[^ ]+/g) ?? []).map((word) => {
      const shaped = known.get(word) ?? layOut(word);
      known.set(word, shaped);
      return shaped;
    });

  return {
    drawable: (text) =>
      split(text.replace(/\s/g, " ").replace(INVISIBLE, "").normalize("NFC"))
        .map((piece) => piece.text)
        .join("")
        .replace(/ +/g, " ")
        .trim(),
    width: (text) => wordsOf(text).reduce((sum, { width }) => sum + width, 0) / main.unitsPerEm,
    draw(text, { x, y, size, fill }) {
      const scale = size / main.unitsPerEm;
      let pen = 0;
      let paths = "";
      for (const word of wordsOf(text)) {
        paths += word.paths(pen);
        pen += word.width;
      }
      const baseline = Math.round(y + (main.capHeight * scale) / 2);
      return `<path fill="${fill}" transform="matrix(${scale} 0 0 ${-scale} ${x} ${baseline})" d="${paths}"/>`;
    },
  };
}
