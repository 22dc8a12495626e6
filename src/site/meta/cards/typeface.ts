import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";
import { unpackWoff } from "./woff.ts";

/** Sets text as outlines, so that no font of the machine takes part. */
export interface Typeface {
  /** The text on one line, with stand-ins for what the font lacks, or without it. */
  drawable(text: string): string;
  /** In ems. */
  width(text: string): number;
  /** SVG for a line that starts at `x`, with the middle of its capitals at `y`. */
  draw(text: string, at: { x: number; y: number; size: number; fill: string }): string;
}

/** The font has the jamo that a keyboard types, and not those that syllables decompose into. */
const TYPED_JAMO = new Map(
  (
    [
      [0x1100, "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"],
      [0x1161, "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"],
      [0x11a8, "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"],
    ] as const
  ).flatMap(([first, letters]) =>
    [...letters].map((letter, index) => [String.fromCodePoint(first + index), letter] as const),
  ),
);

const INVISIBLE = /[\p{C}\p{Default_Ignorable_Code_Point}]/gu;

/** Pretendard, as installed in the project at `root`. */
export function loadTypeface(root: URL, weight: 500 | 700): Typeface {
  // Despite its name, the file holds every Hangul syllable.
  const file = createRequire(new URL("package.json", root)).resolve(
    `@fontsource/pretendard/files/pretendard-latin-${weight}-normal.woff`,
  );
  const font = create(unpackWoff(readFileSync(file))) as Font;
  const has = (letter: string): boolean => font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0);
  const standIn = (letter: string): string =>
    [...letter.normalize("NFKC")]
      .map((part) => TYPED_JAMO.get(part) ?? part)
      .filter(has)
      .join("");

  // Shaping is the costly part, and most words come again: tags, numbers, a title at a smaller size.
  const runs = new Map<string, ReturnType<Font["layout"]>>();
  const shape = (word: string): ReturnType<Font["layout"]> => {
    const run = runs.get(word) ?? font.layout(word);
    runs.set(word, run);
    return run;
  };
  const runsOf = (text: string): ReturnType<Font["layout"]>[] =>
    text.split(/( )/).filter(Boolean).map(shape);
  const outlines = new Map<number, string>();

  return {
    drawable: (text) =>
      [...text.replace(/\s/g, " ").replace(INVISIBLE, "").normalize("NFC")]
        .map((letter) => (has(letter) ? letter : standIn(letter)))
        .join("")
        .replace(/ +/g, " ")
        .trim(),
    width: (text) => runsOf(text).reduce((sum, run) => sum + run.advanceWidth, 0) / font.unitsPerEm,
    draw(text, { x, y, size, fill }) {
      const scale = size / font.unitsPerEm;
      let pen = 0;
      let paths = "";
      for (const { glyphs, positions } of runsOf(text)) {
        for (const [index, glyph] of glyphs.entries()) {
          const outline = outlines.get(glyph.id) ?? glyph.path.toSVG();
          outlines.set(glyph.id, outline);
          const { xOffset, yOffset, xAdvance } = positions[index];
          if (outline) {
            paths += `<path transform="translate(${pen + xOffset} ${yOffset})" d="${outline}"/>`;
          }
          pen += xAdvance;
        }
      }
      const baseline = Math.round(y + (font.capHeight * scale) / 2);
      return `<g fill="${fill}" transform="matrix(${scale} 0 0 ${-scale} ${x} ${baseline})">${paths}</g>`;
    },
  };
}
