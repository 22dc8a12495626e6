import { describe, expect, test } from "vitest";
import { curveOf } from "../../core/curve.ts";
import { seeded } from "../../core/random.ts";
import { say } from "../../core/text.ts";
import { drawTable } from "./array.ts";
import { drawBars } from "./bars.ts";
import { drawTree } from "./branches.ts";
import { drawQueue } from "./chips.ts";
import { drawGraph } from "./graph.ts";
import { drawText } from "./letters.ts";
import { drawStack } from "./pile.ts";

const edgesOf = (...pairs) => pairs.map(([from, to, weight]) => ({ from, to, weight }));
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const range = (length) => [...Array(length).keys()];

describe("drawGraph", () => {
  test("keeps its places whatever the decoration", () => {
    const edges = edgesOf([1, 2], [2, 3], [3, 1]);
    const places = ({ nodes }) => nodes.map(({ x, y }) => [x, y]);
    const marked = drawGraph(3, structuredClone(edges), { vertex: () => ({ detail: Infinity }) });
    expect(places(marked)).toEqual(places(drawGraph(3, edges)));
    expect(marked.nodes[0].detail).toBe("∞");
  });

  test("runs every edge of a DAG the same way", () => {
    const edges = edgesOf([4, 2], [2, 1], [4, 1], [3, 1], [1, 5]);
    const { nodes } = drawGraph(5, edges, { directed: true });
    for (const { from, to } of edges) expect(nodes[to - 1].x).toBeGreaterThan(nodes[from - 1].x);
  });

  test("parts the weights of parallel and opposite edges", () => {
    const given = edgesOf([1, 2, 7], [1, 2, 9], [2, 1, 3]);
    const { nodes, edges } = drawGraph(2, given, { directed: true });
    const [a, b, c] = edges.map(
      ({ from, to, bend, labelAt }) =>
        curveOf(nodes[from], nodes[to], { bend, labelAt, gap: 0, head: 0 }).middle,
    );
    expect(Math.min(apart(a, b), apart(b, c), apart(a, c))).toBeGreaterThan(16);
  });

  test("keeps the vertices of random graphs apart and inside", () => {
    const random = seeded(1);
    for (const round of range(60)) {
      const count = random.integer(1, 12);
      const vertex = () => random.integer(1, count);
      const edges = range(random.integer(0, 16)).map(() => ({ from: vertex(), to: vertex() }));
      const { nodes, width, height } = drawGraph(count, edges, { directed: round % 2 === 0 });
      for (const [at, node] of nodes.entries()) {
        expect(Math.min(node.x, width - node.x, node.y, height - node.y)).toBeGreaterThan(16);
        for (const other of nodes.slice(0, at)) expect(apart(node, other)).toBeGreaterThan(32);
      }
    }
  });

  test("draws the surroundings of one vertex of a large graph, and says so", () => {
    const path = range(999).map((at) => ({ from: at + 1, to: at + 2 }));
    const { nodes, title } = drawGraph(1000, path, { around: 500 });
    expect(nodes.map(({ label }) => label)).toContain("500");
    expect(say(title, "en")).toBe("(12 of 1,000 vertices, 11 of 999 edges)");
  });

  test("names an edge that leaves the vertices", () => {
    expect(() => drawGraph(2, edgesOf([0, 1]))).toThrow("0 → 1 leaves the vertices 1 to 2");
  });
});

describe("drawTree", () => {
  const full = (depth, current, id = 1) => ({
    label: id,
    current: id === current,
    children: depth > 0 ? [0, 1].map((bit) => full(depth - 1, current, id * 2 + bit)) : [],
  });

  test("draws 32 leaves whole, on its side", () => {
    expect(drawTree(full(3)).isSideways).toBe(false);
    const { nodes, isSideways } = drawTree(full(5, 37));
    expect([nodes.length, isSideways]).toEqual([63, true]);
    const way = nodes.filter(({ wayTone }) => wayTone).map(({ label }) => label);
    expect(way).toEqual(["1", "2", "4", "9", "18", "37"]);
  });

  test("folds a larger one away from the current node", () => {
    const { nodes } = drawTree(full(8, 300));
    expect(nodes).toHaveLength(63);
    expect(nodes.find(({ current }) => current).label).toBe("300");
    expect(nodes.some(({ label }) => label.endsWith("…"))).toBe(true);
  });
});

describe("drawTable", () => {
  const table = range(100).map((row) => Int32Array.from(range(100), (column) => row + column));

  test("follows the current cell, with its headings and what it came from", () => {
    for (const at of [1, 50, 99]) {
      const columns = range(100).map((column) => `c${column}`);
      const scene = drawTable(table, { current: [at, at], from: [[at - 1, at - 1]], columns });
      const [{ row, column }] = scene.rings;
      expect(scene.cells[row][column].text).toBe(`${2 * at}`);
      expect(scene.headings.column[column]).toBe(`c${at}`);
      expect(scene.arrows[0].from).toEqual({ row: row - 1, column: column - 1 });
    }
  });

  test("keeps the current cell when its source is too far to show", () => {
    const { cells, rings, arrows } = drawTable(table[0], { current: 80, from: [3] });
    expect(cells[0][rings[0].column].text).toBe("80");
    expect(arrows[0].from.column).toBeLessThan(0);
  });

  test("leaves a missing value blank", () => {
    const [cells] = drawTable([null, 1, undefined]).cells;
    expect(cells.map(({ text }) => text)).toEqual(["", "1", ""]);
  });
});

test("a stack shows its top, and a queue its front", () => {
  const chips = (...texts) => texts.map((text) => ({ text }));
  expect(drawStack(range(9), { room: 3 })).toMatchObject({ chips: chips("8", "7"), after: 7 });
  expect(drawQueue(range(9), { room: 2 })).toMatchObject({ chips: chips("0", "1"), after: 7 });
});

test("long text and many bars are drawn around the current one", () => {
  const { letters } = drawText(`${"a".repeat(500)}b${"a".repeat(500)}`, { cursor: 500 });
  expect(letters).toHaveLength(100);
  expect(letters.find(({ current }) => current).text).toBe("b");
  const { bars, top } = drawBars(range(1000), { current: 500 });
  expect([bars.length, top, bars.find(({ current }) => current).height]).toEqual([40, 999, 500]);
});
