import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { expect, test } from "vitest";
import { kinds } from "../../../core/formats/kinds.fixture.ts";
import { generate } from "../../../core/generate.ts";
import { parse, parseOrThrow } from "../../../core/parse.ts";
import { print } from "../../../core/print.ts";
import { seeded } from "../../../core/random.ts";
import { inputScenes } from "../../../figures/input-scenes.ts";
import { boardOf } from "../../../figures/points.ts";
import { Editor } from "../Editor.tsx";
import { InputModel } from "../model.ts";
import "./all.ts";
import { moved, withLeaf, withoutVertex } from "./graph-edits.ts";
import { countLimits, withItems, withNewItem } from "./item-edits.ts";

function open(name, text = kinds[name][1]) {
  const [format] = kinds[name];
  return { format, input: parseOrThrow(format, text), part: format.parts.at(-1) };
}
const html = (format, input) =>
  renderToString(
    h(Editor, {
      id: "id",
      label: "Input",
      model: new InputModel({ format, shapes: {}, presets: [{ id: "a", name: "a", input }] }),
    }),
  );
const randomInputs = (format, count) =>
  Array.from({ length: count }, (_, seed) => generate({ format, shapes: {} }, seeded(seed)));

test.each(Object.keys(kinds))("any input of %s has an editor and a picture", (name) => {
  const [format, text] = kinds[name];
  expect(html(format, text).split("editor-cells")[1]).toMatch(/<input|<textarea|gridcell|vertex/);
  for (const input of randomInputs(format, 4)) {
    expect(html(format, print(format, input))).not.toMatch(/undefined|NaN|\[object/);
    expect(JSON.stringify(inputScenes(format, input))).not.toMatch(/"undefined"|NaN|\[object/);
  }
});

test("a format of whole numbers and lists keeps the editor that every page has", () => {
  expect(html(...kinds.computed)).not.toContain('class="parts"');
  expect(html(...kinds.wide)).toContain('class="parts"');
});

test.each([
  "rows",
  "queries",
  "weighted",
  "sentences",
  "words",
  "commands",
  "cases",
  "rowsToEndLine",
])("adding or removing an item of %s leaves an input that can be read", (name) => {
  const { format, part } = open(name);
  for (const input of randomInputs(format, 8)) {
    const items = input[part.name];
    const { min, max } = countLimits(format, input, part);
    const count = (next) => parseOrThrow(format, print(format, next))[part.name].length;
    if (items.length < max) expect(count(withNewItem(format, input, part))).toBe(items.length + 1);
    if (items.length > min)
      expect(count(withItems(format, input, part, items.slice(1)))).toBe(items.length - 1);
  }
});

test("removing a vertex takes its edges, and renumbers the others and the start", () => {
  const { format, input, part } = open("weighted", "4 3\n4\n1 2 7\n3 4 9\n4 1 1\n");
  expect(print(format, withoutVertex(format, input, part, 2))).toBe("3 2\n3\n2 3 9\n3 1 1\n");
});

test("a vertex moves with all that is below it, and never under itself", () => {
  const { edges } = open("tree").input;
  expect(moved(edges, 1, 3, 4)[0]).toEqual({ from: 4, to: 3 });
  expect(moved(edges, 1, 3, 2)).toBeUndefined();
  expect(moved(edges, 1, 1, 4)).toBeUndefined();
});

test.each(["tree", "rooted"])("a %s stays a tree through any edits", (name) => {
  let { format, input, part } = open(name);
  const random = seeded(1);
  for (let round = 0; round < 200; round++) {
    const vertex = (least = 1) => random.integer(least, input.N);
    const choice = random.integer(input.N < 30 ? 0 : 1, input.N > 2 ? 2 : 1);
    if (choice === 0) input = withLeaf(format, input, part, vertex());
    else if (choice === 2) input = withoutVertex(format, input, part, vertex(2));
    else input = { ...input, edges: moved(input.edges, 1, vertex(), vertex()) ?? input.edges };
    expect(parse(format, print(format, input))).toMatchObject({ ok: true, warnings: [] });
  }
});

test("distinct rows of two bounded numbers are points, which keep their order when painted", () => {
  const { input, part } = open("cases", "1\n3 2 2\n2 1\n0 0\n");
  const [field] = input.fields;
  const board = boardOf(part.format.parts[1], field);
  expect(board.marks(field).join(" / ")).toBe("1,0,0 / 0,0,1");
  const points = board.points(field, [
    [0, 1, 0],
    [0, 0, 1],
  ]);
  expect(points).toEqual([
    { x: 2, y: 1 },
    { x: 1, y: 0 },
  ]);
  const pairs = open("rowsToEnd");
  expect(boardOf(pairs.part, pairs.input)).toBeUndefined();
});
