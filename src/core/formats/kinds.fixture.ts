import { defineFormat, type Format, grid, list, numbers } from "../format.ts";
import { box } from "./box.ts";
import { cases } from "./cases.ts";
import { commands } from "./commands.ts";
import { defineFunction } from "./function.ts";
import { graph } from "./graph.ts";
import { decimal, long } from "./number-types.ts";
import { rows } from "./rows.ts";
import { lines, text } from "./text.ts";
import { tree } from "./tree.ts";
import { oneOf, word } from "./word-types.ts";

const to = (max: number | string, min: number | string = 1) => ({ min, max });
const free = (max: number, min = 1) => ({ min, max });
const letters = [..."#."].map((value) => ({ value, look: { name: value } }));

const field = defineFormat([
  numbers({ M: to(6), N: to(6), K: to("M * N") }),
  rows("points", { count: "K", columns: { x: to("M - 1", 0), y: to("N - 1", 0) }, distinct: true }),
]);
const island = defineFormat([
  numbers({ w: to(5), h: to(5) }),
  grid("map", { rows: "h", columns: "w", cells: free(1, 0) }),
]);

/** A format for each kind of part and of value, with an input as it prints. */
export const kinds = {
  rows: [
    defineFormat([
      numbers({ N: to(20), K: to(100) }),
      rows("items", { count: "N", columns: { weight: to(100), value: to(50, 0) } }),
    ]),
    "2 9\n5 11\n4 0\n",
  ],
  computed: [
    defineFormat([
      numbers({ N: to(12) }),
      list("roads", { length: "N - 1", cells: to(9) }),
      list("next", { length: "2 * N", cells: to("N") }),
    ]),
    "3\n7 8\n1 2 3 3 2 1\n",
  ],
  queries: [
    defineFormat([
      numbers({ N: to(20), Q: to(20) }),
      list("values", { length: "N", cells: to(9, -9) }),
      rows("queries", { count: "Q", columns: { i: to("N"), j: to("N", "i") } }),
    ]),
    "3 2\n5 -4 3\n1 3\n2 2\n",
  ],
  countIsLimit: [
    defineFormat([
      numbers({ N: to(20) }),
      rows("links", { count: "N", columns: { a: to("N"), b: to("N") } }),
    ]),
    "4\n4 1\n4 4\n2 4\n1 3\n",
  ],
  emptyBetween: [
    defineFormat([
      numbers({ key: word({ length: free(3), characters: "a-c" }) }),
      text("B", { length: free(5, 0), characters: "ab" }),
      numbers({ K: to(9) }),
    ]),
    "abc\n\n3\n",
  ],
  weighted: [
    defineFormat([
      numbers({ V: to(30, 2), E: to(60) }),
      numbers({ K: to("V") }),
      graph("edges", { vertices: "V", edges: "E", directed: true, weight: to(10) }),
    ]),
    "3 3\n2\n1 2 7\n1 2 9\n2 3 1\n",
  ],
  acyclic: [
    defineFormat([
      numbers({ N: to(30, 2), M: to(60) }),
      graph("edges", { vertices: "N", edges: "M", directed: true, acyclic: true }),
    ]),
    "3 2\n3 1\n1 2\n",
  ],
  connected: [
    defineFormat([
      numbers({ N: to(12), M: to(40, "N - 1") }),
      graph("edges", { vertices: "N", edges: "M", first: 0, connected: true, distinct: true }),
    ]),
    "3 3\n0 1\n2 1\n0 2\n",
  ],
  tree: [
    defineFormat([numbers({ N: to(40) }), tree("edges", { vertices: "N" })]),
    "4\n1 3\n2 3\n4 1\n",
  ],
  rooted: [
    defineFormat([
      numbers({ N: to(40) }),
      tree("edges", { vertices: "N", directed: true, weight: to(9) }),
    ]),
    "3\n1 3 5\n3 2 4\n",
  ],
  strings: [
    defineFormat([
      text("A", { length: free(30), characters: "A-Z" }),
      text("B", { length: free(30), characters: "A-Z" }),
    ]),
    "INPUT\nCAPCAK\n",
  ],
  sentences: [
    defineFormat([
      lines("lines", {
        count: free(9),
        until: ".",
        length: free(20, 2),
        characters: "a-z ()[]",
        ending: ".",
      }),
    ]),
    "f(a[i] and.\n .\n.\n",
  ],
  emptyLines: [
    defineFormat([
      numbers({ N: to(9) }),
      lines("lines", { count: "N", length: free(5, 0), characters: "ab" }),
    ]),
    "3\nab\n\n\n",
  ],
  words: [
    defineFormat([
      numbers({ N: to(9), key: word({ length: free(4), characters: "a-z" }) }),
      rows("log", {
        count: "N",
        columns: {
          name: word({ length: free(5), characters: "A-Za-z,[" }),
          move: oneOf(["enter", "leave"]),
        },
      }),
    ]),
    "2 abc\nJo,[ enter\nx leave\n",
  ],
  commands: [
    defineFormat([
      numbers({ N: to(20) }),
      commands("program", {
        count: "N",
        commands: { push: { x: to(99) }, pop: {}, 3: { a: to(5), b: to(5) } },
      }),
    ]),
    "3\npush 14\npop\n3 1 2\n",
  ],
  cases: [
    defineFormat([numbers({ T: to(5) }), cases("fields", { count: "T", format: field })]),
    "2\n4 3 2\n0 0\n3 2\n1 1 1\n0 0\n",
  ],
  casesToEndLine: [
    defineFormat([cases("maps", { count: free(5), until: "0 0", format: island })]),
    "2 1\n0 1\n1 2\n0\n1\n0 0\n",
  ],
  rowsToEndLine: [
    defineFormat([
      rows("pairs", { count: free(9), until: "0 0", columns: { a: to(3, 0), b: to(3, 0) } }),
    ]),
    "0 1\n2 3\n0 0\n",
  ],
  rowsToEnd: [
    defineFormat([rows("pairs", { count: free(9), columns: { a: to(9), b: to(9) } })]),
    "1 1\n2 3\n",
  ],
  box: [
    defineFormat([
      numbers({ M: to(5), N: to(5), H: to(4) }),
      box("crates", { layers: "H", rows: "N", columns: "M", cells: to(1, -1) }),
    ]),
    "3 1 2\n0 -1 0\n1 0 0\n",
  ],
  wide: [
    defineFormat([
      numbers({
        N: to(9),
        X: long({ min: 1n, max: 10n ** 18n }),
        p: decimal({ min: -1, max: 1, places: 7 }),
      }),
      list("values", { length: "N", cells: long({ min: -(2n ** 63n), max: 2n ** 63n - 1n }) }),
      list("prices", { length: "N", cells: decimal({ min: 0.5, max: 100, places: 2 }) }),
    ]),
    "2 999999999999999999 0.0000001\n-9223372036854775808 9007199254740993\n0.50 99.99\n",
  ],
  function: [
    defineFunction({ name: "solution", returns: "int" }, [
      list("numbers", { length: free(20, 2), cells: to(50) }),
      numbers({ target: to(1000), extra: to(3) }),
    ]),
    "[3, 1, 2, 2]\n4\n1\n",
  ],
  functionOfMany: [
    defineFunction({ name: "solution", returns: "string[]" }, [
      numbers({ n: to(9, 2) }),
      graph("roads", { vertices: "n", edges: free(9, 0), weight: to(9) }),
      text("title", { length: free(9, 0), characters: 'a-c ",[' }),
      lines("names", { count: free(5), length: free(5), characters: "a-c " }),
      grid("maze", { rows: free(4), columns: free(4), cells: letters }),
      list("tags", { length: free(4, 0), cells: word({ length: free(3), characters: "x-z" }) }),
      commands("steps", { count: free(4), commands: { I: { x: to(9) }, D: {} } }),
    ]),
    '3\n[[1, 2, 5], [3, 2, 1]]\n"a, [\\"b"\n["a b", "c"]\n["#.", ".."]\n["x", "yz"]\n["I 4", "D"]\n',
  ],
} as unknown as Record<string, [Format, string]>;
