// The one import of a solver folder: `import { … } from "puri-notes"`.
/// <reference path="./problems/edits/diff.d.ts" />
export {
  type AnyFigure,
  type Choice,
  type Direction,
  defineFigure,
  defineOwnFigure,
  type Figure,
  type Frame,
  type Jump,
  type Option,
  type Quiz,
  type Timeline,
  type Values,
} from "./core/figure.ts";
export {
  type CellKind,
  defineFormat,
  type Format,
  grid,
  type InputOf,
  list,
  type NumberField,
  numbers,
  type Rule,
} from "./core/format.ts";
export { box } from "./core/formats/box.ts";
export { cases } from "./core/formats/cases.ts";
export { commands } from "./core/formats/commands.ts";
export { defineFunction } from "./core/formats/function.ts";
export { graph } from "./core/formats/graph.ts";
export { decimal, long } from "./core/formats/number-types.ts";
export { plainText } from "./core/formats/plain-text.ts";
export { rows } from "./core/formats/rows.ts";
export { lines, text } from "./core/formats/text.ts";
export { tree } from "./core/formats/tree.ts";
export { oneOf, word } from "./core/formats/word-types.ts";
export { generate } from "./core/generate.ts";
export type { Colour, Look, Tone } from "./core/look.ts";
export { defineMistakes, type Edits } from "./core/mistakes.ts";
export { parse, parseOrThrow } from "./core/parse.ts";
export { particle } from "./core/particle.ts";
export type { Pitfalls } from "./core/pitfalls.ts";
export { print } from "./core/print.ts";
export {
  type Answer,
  answerText,
  defineProblem,
  type InputSource,
  type Mistake,
  type Preset,
  type Problem,
  presetText,
  printAnswer,
  type Shape,
  samplePresets,
} from "./core/problem.ts";
export { type Random, seeded } from "./core/random.ts";
export { references } from "./core/references.ts";
export type * from "./core/scene.ts";
export { callStacks, record, reporter, type Step, watch } from "./core/steps.ts";
export { stockShapes } from "./core/stock-shapes.ts";
export {
  counted,
  each,
  grouped,
  type Language,
  languages,
  say,
  sentences,
  type Text,
} from "./core/text.ts";
export { type Captions, captionOf, jumpTo, timelineOf } from "./core/timeline.ts";
export { answersFigure } from "./figures/answers-figure.ts";
export { combinationsFigure } from "./figures/combinations/figure.ts";
export { choose, rank, unrank } from "./figures/combinations/rank.ts";
export { fromStart as eachCombination } from "./figures/combinations/variants.ts";
export { copyingFigure } from "./figures/copying/figure.ts";
export { arrowsOf, DIRECTION_ORDERS, DIRECTIONS, moveChips } from "./figures/directions.ts";
export { drawingLimit } from "./figures/drawing-limit.ts";
export { mistakesFigure, type Story } from "./figures/mistakes-figure.ts";
export { drawTable, type Place } from "./figures/scenes/array.ts";
export { drawBars } from "./figures/scenes/bars.ts";
export { type Branch, drawTree } from "./figures/scenes/branches.ts";
export { drawQueue } from "./figures/scenes/chips.ts";
export { drawGraph } from "./figures/scenes/graph.ts";
export { drawText } from "./figures/scenes/letters.ts";
export { drawStack } from "./figures/scenes/pile.ts";
