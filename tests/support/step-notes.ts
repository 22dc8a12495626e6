import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fence, note } from "./run-notes.ts";
import type { Files } from "./scratch-site.ts";

const PROGRAMS = join(import.meta.dirname, "../../src/figures/trace/programs");

/** A student's program with its input, as fences. */
function studentProgram(name: string, options = ""): string {
  const text = (ending: string): string =>
    readFileSync(join(PROGRAMS, name + ending), "utf8").trimEnd();
  return `${fence(`java ${options}`, text(".java"))}\n\n${fence("input", text(".in"))}`;
}

const merging = note("2048", studentProgram("merging"));

const PREFIX_SUMS = `const a = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);
for (let i = 1; i < a.length; i++) {
  a[i] += a[i - 1];
}
console.log(a.join(" "));`;

const figures = note(
  "Figures",
  `One column:\n<Trace code="game" show="board, pointer, i, j, now" lines="42-51" step="4" title="Merging" caption="\`pointer\` is {pointer}, on {board[pointer][j]}." />\nThat was it.`,
  studentProgram("merging", "name=game"),
  "## Walls",
  studentProgram("walls-loops"),
  '<Trace looks="1: wall, 2: red" show="map" card />',
);

const SUMS_PROBLEM = `import { defineFormat, defineProblem, list } from "puri-notes";
export default defineProblem({
  title: "Sums",
  reference: "main.js",
  guessed: true,
  format: defineFormat([list("a", { length: { min: 1, max: 9 }, cells: { min: 0, max: 99 } })]),
  samples: [{ input: "3 1 4", output: "3 4 8" }],
});`;

export const stepNotes: Files = {
  "solvers/sums/problem.ts": SUMS_PROBLEM,
  "solvers/sums/main.js": `${PREFIX_SUMS}\nif (a[0] === 98) null.x;\nwhile (a[0] === 57 && a[1] === 114);`,
  "content/notes/sums/en.mdx": note("Sums", "<Playground />", "<Stepper />", "<Program />"),
  "content/notes/merging/en.md": merging,
  "content/notes/merging/ko.md": merging,
  "content/notes/shallow/en.md": note("Walls", studentProgram("walls-shallow")),
  "content/notes/crash/en.md": note("Crash", studentProgram("crash")),
  "content/notes/prefix/en.md": note("Sums", fence("js", PREFIX_SUMS), fence("input", "3 1 4 1 5")),
  "content/notes/figures/en.md": figures,
  "content/notes/figures/ko.mdx": figures,
};
