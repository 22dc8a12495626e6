import { readFileSync } from "node:fs";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import sharp from "sharp";
import { describe, expect, onTestFinished, test } from "vitest";
import { defineFormat, grid, list, numbers } from "../../../core/format.ts";
import { kinds } from "../../../core/formats/kinds.fixture.ts";
import { seeded } from "../../../core/random.ts";
import { boardOf } from "./board.ts";
import { openCardCache, rasterise } from "./cache.ts";
import { drawCard } from "./draw.ts";
import { fit, LEADING } from "./fit.ts";
import { openFonts } from "./fonts.ts";
import { cardName } from "./name.ts";
import { ornament } from "./ornament.ts";
import { lightPalette } from "./palette.ts";
import { loadTypeface, shape } from "./typeface.ts";

const root = new URL("../../../../", import.meta.url);
const [bold, medium] = [loadTypeface(root, 700), loadTypeface(root, 500)];
const colour = lightPalette(readFileSync(new URL("src/site/styles/tokens.css", root), "utf8"));
const span = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index));

describe.each([
  ["bold", bold],
  ["medium", medium],
])("the %s typeface", (_, face) => {
  test("has every syllable, typed jamo and full-width form, and the signs of a title", () => {
    const letters = [
      ...span(0xac00, 0xd7a3),
      ...span(0x3131, 0x3163),
      ...span(0x3165, 0x318e),
      ...span(0xff01, 0xff5e),
      ...span(0x21, 0x7e),
      ..."「」『』《》〈〉【】、。×→≤≥≠…·²√∞é⌊⌋≡∩⊕最短經路",
    ];
    expect(letters.filter((letter) => face.drawable(letter) !== letter)).toEqual([]);
  });

  test.each([
    ["연구소".normalize("NFD"), "연구소"],
    ["\u1107 \u1161 \u11ab", "ㅂ ㅏ ㄴ"],
    ["｢a｣", "「a」"],
    ["\u1112\u119e\u11ab", "ㅎㆍㄴ"],
    ["🔥 BFS 👩‍💻\u0007\n❤\ufe0f", "🔥 BFS 👩‍💻 ❤"],
    ["a \u{13000} \ue000\u200d b", "a b"],
  ])("draws %j as %j", (text, drawn) => expect(face.drawable(text)).toBe(drawn));

  test("draws different letters differently, and none as the box for a missing glyph", () => {
    const at = { x: 0, y: 0, size: 10, fill: "red" };
    const drawn = [..."가뷁똠ㅋ（！～「×→≤🔥⌊⌋最短"].map((letter) => face.draw(letter, at));
    expect(new Set(drawn).size).toBe(drawn.length);
    for (const svg of drawn) expect(svg).toContain('d="M');
  });

  test("draws a joined emoji or a flag as one glyph", () => {
    for (const emoji of ["👩‍💻", "🇰🇷"]) expect(face.width(emoji)).toBeCloseTo(face.width("🔥"));
  });
});

test("any title fits its box, and loses nothing without an ellipsis", () => {
  const unit = fc.constantFrom(..."W i 뷁가（…", "shortest ", "백트래킹");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 150, size: "max" }), (text) => {
      const { lines, size } = fit(text, { width: 590, height: 300 }, [84, 54, 40], bold.width);
      expect(lines.length * size * LEADING).toBeLessThanOrEqual(300);
      for (const line of lines) expect(bold.width(line) * size).toBeLessThanOrEqual(590.01);
      const shown = lines.join("").replaceAll(" ", "");
      if (!shown.endsWith("…")) expect(shown).toBe(text.replaceAll(" ", ""));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("overlong words leave the margins of the picture clear", async () => {
  const long = "뷁W".repeat(200);
  const card = { brand: long, facts: long, title: long, summary: long, tags: [long, long] };
  const svg = drawCard({ ...card, board: ornament("") }, { bold, medium, colour });
  const png = await rasterise(svg);
  expect(await sharp(png).metadata()).toMatchObject({ width: 1200, height: 630 });
  const coloursIn = async (left, top, width, height) => {
    const part = sharp(png).extract({ left, top, width, height });
    const pixels = await part.ensureAlpha().raw().toBuffer();
    return new Set(new Uint32Array(Uint8Array.from(pixels).buffer)).size;
  };
  expect(await coloursIn(666, 0, 40, 630)).toBe(1);
  expect(await coloursIn(20, 580, 680, 50)).toBe(1);
  expect(await coloursIn(72, 200, 500, 200)).toBeGreaterThan(10);
});

describe("a board", () => {
  const n = numbers({ n: { label: "n", min: 1, max: 50 } });
  const range = { min: 0, max: 99 };
  const of = (parts, input) =>
    boardOf({ format: defineFormat(parts), presets: [{ id: "a", name: "a", input }], shapes: {} });

  test("wears the looks of its grid, cropped when huge", () => {
    const cells = ["a", "b"].map((name, value) => ({ value, look: { name } }));
    const board = of(
      [n, grid("g", { rows: "n", columns: "n", cells })],
      `50\n${`1${" 0".repeat(49)}\n`.repeat(50)}`,
    );
    expect(board?.map((row) => row.length)).toEqual(Array(12).fill(12));
    expect(board?.[0].slice(0, 2)).toEqual([{ name: "b" }, { name: "a" }]);
  });

  test("tells negative, zero and positive numbers apart", () => {
    const cells = { min: -9, max: 9 };
    const [row] =
      of([n, grid("g", { rows: "n", columns: "n", cells })], `3${"\n-1 0 1".repeat(3)}`) ?? [];
    expect(row.map(({ text }) => text)).toEqual(["-1", "0", "1"]);
    expect(new Set(row.map(({ fill }) => fill)).size).toBe(3);
  });

  test("reads a grid of characters", () => {
    const cells = [...".#"].map((value) => ({ value, look: { name: value } }));
    const board = of([n, grid("g", { rows: "n", columns: "n", cells })], "2\n#.\n..");
    expect(board?.flat()).toEqual([..."#..."].map((name) => ({ name })));
  });

  test.each([
    ["weighted", [" 7 ", "  1", "   "]],
    ["cases", ["1   ", "    ", "    ", "  1 "]],
    ["rows", ["511", "40"]],
    ["strings", ["INPUT ", "CAPCAK"]],
  ])("draws %s", (kind, rows) => {
    const [{ parts }, input] = kinds[kind];
    expect(of(parts, input).map((row) => row.map(({ text = " " }) => text).join(""))).toEqual(rows);
  });

  test("falls back to the list, then to the numbers", () => {
    const parts = [n, list("l", { length: "n", cells: range })];
    expect(of(parts, "2\n7 9")).toMatchObject([[{ text: "7" }, { text: "9" }]]);
    expect(of(parts, `40\n${"1 ".repeat(40)}`)?.[3][3]).toEqual({ text: "…" });
    expect(of([n], "8")).toMatchObject([[{ text: "8" }]]);
  });
});

test("colours are those of the light theme", () => {
  const palette = lightPalette(":root { --a: light-dark(rgb(1, 2, 3), #000); --b: var(--a); }");
  expect([palette("var(--b)"), palette(["red", "blue"])]).toEqual(["rgb(1, 2, 3)", "red"]);
});

test("odd slugs get plain, distinct names", () => {
  const names = ["c", "C", "c#", "c++", "100%", "연구소"].map((slug) => cardName("ko", slug));
  expect(new Set(names).size).toBe(6);
  for (const name of names) expect(name).toMatch(/^ko\/[a-z0-9_-]+$/);
});

test("the cache redraws only what changed, and drops what is no longer used", async () => {
  const folder = await mkdtemp(join(tmpdir(), "puri-cards-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const build = async (...widths) => {
    const cache = await openCardCache(folder, (width) => `<svg width="${width}" height="1"/>`);
    for (const width of widths) await cache.fileOf(width);
    return cache.close();
  };
  expect(await build(1, 2)).toEqual({ drawn: 2, reused: 0 });
  expect(await build(1, 3)).toEqual({ drawn: 1, reused: 1 });
  expect(await readdir(folder)).toHaveLength(2);
});

test.each([500, 700])(
  "syllables are placed as the font's own rules would, at weight %i",
  (weight) => {
    const { main } = openFonts(root, weight);
    const text = seeded(weight).shuffled(span(0xac00, 0xd7a3)).slice(0, 1500).join("");
    const placed = ({ glyphs, positions }) =>
      positions.map(({ xAdvance, xOffset, yOffset }, at) => [
        glyphs[at].id,
        xAdvance,
        xOffset,
        yOffset,
      ]);
    expect(placed(shape(main, text))).toEqual(placed(main.layout(text)));
  },
);
