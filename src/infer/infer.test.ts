import { expect, test } from "vitest";
import { prepareRun } from "../languages/runnable/prepare.ts";
import { runnableNamed } from "../languages/runnable/registry.ts";
import { infer } from "./infer.ts";
import { Program } from "./program.ts";
import { sourceOf } from "./source.ts";

/** Each part on one line, with a range as `1..5`. `|` in a sample is a line break. */
async function guess(language, source, ...samples) {
  const program = new Program(runnableNamed(language), source);
  const inputs = samples.map((sample) => `${sample.replaceAll("|", "\n")}\n`);
  const { callable } = prepareRun(program.runnable, source, inputs[0]).call ?? {};
  const { found } = await infer(program, inputs, callable);
  return found?.draft.args.flat().map((part) =>
    sourceOf(part)
      .replace(/\s+/g, " ")
      .replace(/, ?(?=[}\])])|"|, look: \{.*?\}/g, (found) => (found[0] === "," ? " " : ""))
      .replace(/\{ min: ([^,]+), max: ([^,}]+?) +\}/g, "$1..$2")
      .replace(/ +/g, " ")
      .replace(/\[ | \]/g, (bracket) => bracket.trim()),
  );
}

/** A script that takes its input a line at a time, and fails as Python does when there is too little. */
const script = (body) => `const input = require("fs").readFileSync(0, "utf8").split("\\n");
let cursor = 0;
const line = () => input[cursor++] || undefined.eof;
const ints = () => line().split(" ").map((token) => Number(BigInt(token)));
${body}`;
const js = (body, ...samples) => guess("js", script(body), ...samples);

const SUM_ROWS = (count) => `const [n, k] = ints(); let best = 0;
for (let i = 0; i < ${count}; i++) { const [weight, value] = ints(); best += weight * value; }
console.log(best + n * k);`;

test.each([
  ["n", "rows(items, { count: n, columns: { weight: 4..6, value: 7..13 } })"],
  ["k", "rows(items, { count: k, columns: { weight: 4..6, value: 7..13 } })"],
  ["3", "rows(items, { count: 3..3, columns: { weight: 4..6, value: 7..13 } })"],
])("when two numbers equal the count of rows, the program's %s decides", async (count, rows) => {
  expect(await js(SUM_ROWS(count), "3 3|6 13|4 8|5 7")).toEqual([
    "numbers({ n: 1..3, k: 1..3 })",
    rows,
  ]);
});

test("a number that only happens to equal a list's length does not size it", async () => {
  const body =
    "const [goal] = ints(), coins = ints(); console.log(coins.filter((c) => c < goal).length);";
  expect(await js(body, "4|1 4 7 2")).toEqual([
    "numbers({ goal: 1..4 })",
    "list(coins, { length: 1..4, cells: 1..7 })",
  ]);
});

test("two rows of two are a grid only if the program reads a square", async () => {
  const read = (width) => `const [n] = ints(), board = []; let sum = 0;
for (let i = 0; i < n; i++) { board.push(ints()); for (let j = 0; j < ${width}; j++) sum += board[i][j]; }
console.log(sum);`;
  expect((await js(read("n"), "2|1 2|3 9"))[1]).toBe(
    "grid(board, { rows: n, columns: n, cells: 1..9 })",
  );
  expect((await js(read("2"), "2|1 2|3 9"))[1]).toMatch(/^rows\(board, \{ count: n/);
});

test("a map has its kinds, its ring and its one start", async () => {
  const body = `const [h, w] = ints(), maze = [];
for (let i = 0; i < h; i++) maze.push([...line()]);
console.log(maze.flat().indexOf("S") + maze[h - 1][w - 1]);`;
  expect((await js(body, "4 5|#####|#S..#|#.#.#|#####"))[1]).toBe(
    "grid(maze, { rows: h, columns: w, cells: [{ value: . }, { value: # }, { value: S , unique: true }], ring: # })",
  );
});

test("layers of grids are a box", async () => {
  const body = `const [M, N, H] = ints(); let sum = 0;
for (let i = 0; i < H * N; i++) sum += ints()[M - 1];
console.log(sum);`;
  expect((await js(body, "5 2 2|1 2 3 4 5|2 3 4 5 6|3 4 5 6 7|4 5 6 7 8"))[1]).toBe(
    "box(grid, { layers: H, rows: N, columns: M, cells: 1..8 })",
  );
});

test("edges are directed if turning one changes the answer, and a vertex after them is bounded", async () => {
  const body = (back) => `const [V, E] = ints(), adj = Array.from({ length: V + 1 }, () => []);
for (let i = 0; i < E; i++) { const [u, v, w] = ints(); adj[u].push(w); ${back} }
const [start] = ints(); console.log(adj[start].length);`;
  const sample = "5 3|2 1 7|2 3 9|4 3 8|2";
  expect(await js(body(""), sample)).toEqual([
    "numbers({ V: 2..5, E: 1..3 })",
    "graph(edges, { vertices: V, edges: E, weight: 7..9, directed: true, distinct: true })",
    "numbers({ start: 1..V })",
  ]);
  expect((await js(body("adj[v].push(w);"), sample))[1]).not.toContain("directed");
});

test("one case is still cases, and N - 1 edges that join everything are a tree", async () => {
  const body = `for (let [T] = ints(); T--; ) {
  const [N] = ints(), near = Array(N + 1).fill(0);
  for (let i = 1; i < N; i++) { const [a, b] = ints(); near[a]++; near[b]++; }
  console.log(Math.max(...near));
}`;
  expect(await js(body, "1|4|1 2|3 2|2 4")).toEqual([
    "numbers({ T: 1..1 })",
    "cases(tests, { count: T, format: defineFormat([numbers({ N: 2..4 }), tree(edges, { vertices: N })]) })",
  ]);
});

test("a last line of zeros is an end line only if the program stops there", async () => {
  const body = (stop) =>
    `while (input[cursor]) { const [a, b] = ints(); ${stop} console.log(a + b); }`;
  expect(await js(body("if (!a && !b) break;"), "5 1|3 9|7 2|0 0")).toEqual([
    "rows(items, { count: 1..3, until: 0 0, columns: { a: 3..7, b: 1..9 } })",
  ]);
  expect(await js(body(""), "5 1|3 9|7 2|0 0")).toEqual([
    "rows(items, { count: 1..4, columns: { a: 0..7, b: 0..9 } })",
  ]);
});

test("keywords are commands, and sentences are lines", async () => {
  const stack = `const [n] = ints(), stack = [];
for (let i = 0; i < n; i++) { const [op, x] = line().split(" "); if (op === "push") stack.push(x); else stack.pop(); }
console.log(stack.length);`;
  expect((await js(stack, "4|push 3|push 8|pop|push 5"))[1]).toBe(
    "commands(commands, { count: n, commands: { push: { x: 3..8 }, pop: {} } })",
  );
  const sentences = `for (let s; (s = line()) !== "."; ) console.log(s.length);`;
  expect(await js(sentences, "so (what) now|just one more time|ok|.")).toEqual([
    "lines(lines, { count: 1..3, until: ., length: 1..18, characters: a-z () })",
  ]);
});

test("words, decimals and 64-bit numbers keep their types", async () => {
  const body = `const [name, side, rate, big] = line().split(" ");
console.log(name, side === "L" ? +rate : BigInt(big));`;
  expect(await js(body, "kim L 2.5 9007199254740993", "hanbyul R 0.25 7")).toEqual([
    "numbers({ name: word({ length: 1..7, characters: a-z }), side: oneOf([L, R]), rate: decimal({ min: 0.25, max: 2.5, places: 2 }), big: long(7n..9007199254740993n) })",
  ]);
});

test("limits are narrowed to what the program survives", async () => {
  const body = `const [n, k] = ints(), heights = ints();
console.log(heights[2] + heights[n - 1] + heights.toSorted()[k - 1]);`;
  expect((await js(body, "6 5|11 12 13 14 15 16"))[0]).toBe("numbers({ n: 3..6, k: 1..n })");
});

test("Java's own names are used, and a range's end stays past its start", async () => {
  const source = `import java.util.*;
public class Main {
  static int size;
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    size = in.nextInt();
    int asked = in.nextInt();
    int[] prices = new int[size + 1];
    for (int i = 1; i <= size; i++) prices[i] = in.nextInt();
    while (asked-- > 0) {
      int from = in.nextInt(), to = in.nextInt();
      System.out.println(prices[to] - prices[from]);
    }
  }
}`;
  expect(await guess("java", source, "5 3|50 40 30 20 10|2 3|2 4|5 5")).toEqual([
    "numbers({ size: 1..5, asked: 1..3 })",
    "list(prices, { length: size, cells: 10..50 })",
    "rows(items, { count: asked, columns: { from: 1..size, to: from..size } })",
  ]);
});

test("a function's arguments have its parameters' names and declared types", async () => {
  const source = `class Solution {
  public long[] solution(int[] work, int[] speeds, long limit) {
    return new long[] { limit + speeds[work.length - 1] };
  }
}`;
  expect(await guess("java", source, "[93, 30, 55]|[1, 30, 5]|9")).toEqual([
    "{ name: solution, returns: long[] }",
    "list(work, { length: 1..3, cells: 30..93 })",
    "list(speeds, { length: 1..3, cells: 1..30 })",
    "numbers({ limit: long(1n..9n) })",
    expect.stringContaining("work.length === speeds.length"),
  ]);
});

test("a function that no format fits keeps its types", async () => {
  const program = new Program(runnableNamed("js"), "const solution = (a, signs) => a[+signs[0]];");
  const input = "[0.5, 2]\n[true]\n";
  const { callable } = prepareRun(program.runnable, program.source, input).call;
  expect(await infer(program, [input], callable)).toEqual({
    types: { name: "solution", returns: "int", parameters: { a: "double[]", signs: "boolean[]" } },
  });
});

test.each([
  [
    "a triangle",
    "const [n] = ints(); for (let i = 0; i < n; i++) console.log(ints()[i]);",
    "5|7|3 8|8 1 0|2 7 4 4|4 5 2 6 5",
  ],
  [
    "counts on their items' lines",
    "const [n] = ints(); for (let i = 0; i < n; i++) { const [k, ...all] = ints(); console.log(all[k - 1]); }",
    "3|3 1 4 3|4 6 2 5 4|2 2 3",
  ],
  ["a formula", "console.log(line().split('-').length);", "55-50+40"],
  ["a blank line", "line(); cursor++; console.log(ints()[0]);", "1||5"],
])("no format is made up for %s", async (_, body, sample) => {
  expect(await js(body, sample)).toBeUndefined();
});
