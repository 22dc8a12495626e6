import { expect, test } from "vitest";
import { defineFigure, initialOptions } from "../core/figure.ts";
import { defineFormat, numbers } from "../core/format.ts";
import { say } from "../core/text.ts";
import { answersFigure } from "./answers-figure.ts";
import { drawingLimit } from "./drawing-limit.ts";

const problem = {
  format: defineFormat([numbers({ N: { min: 1, max: 1000 } })]),
  presets: [
    { id: "large", name: "Large", input: "900" },
    { id: "small", name: "Small", input: "3" },
  ],
  shapes: {},
};
const small = drawingLimit(problem, { fits: ({ N }) => N <= 5, most: "5 items" });

function open(figure, input) {
  const setting = { input, options: initialOptions(figure) };
  return figure.timeline({ ...setting, prepared: figure.prepare?.(setting), picks: [] });
}

test("past its limit a figure draws the first preset that fits, and says so", () => {
  const figure = small(
    defineFigure(problem, {
      title: "",
      prepare: ({ input }) => input.N,
      timeline: ({ input, prepared }) => ({
        length: prepared,
        frame: () => ({ scenes: [], caption: `${input.N}` }),
      }),
    }),
  );
  expect(open(figure, { N: 5 }).frame(0)).toEqual({ scenes: [], caption: "5" });
  const { length, frame } = open(figure, { N: 6 });
  expect([length, frame(0).caption]).toEqual([3, "3"]);
  expect(say(frame(0).scenes[0].title, "en")).toMatch(/5 items.*“Small”/);
});

const solve = ({ N }) => Array.from({ length: N }, (_, at) => at);
const wrong = (input) => solve(input).map((at) => (at === 1 ? -at : at));
const mistakes = [{ id: "sign", name: "Sign", hint: "Mind the sign.", input: "2", solve: wrong }];
const answersIn = ({ scenes }) =>
  scenes.at(-1).scenes.map((side) => side.scenes.at(-1).counters[0].value);

test("two long answers are cut to where they first differ", () => {
  const late = [{ ...mistakes[0], solve: (input) => solve(input).with(50, -50) }];
  const { length, frame } = open(answersFigure(problem, late, { solve }), { N: 100 });
  expect([length, say(frame(0).caption, "en")]).toEqual([1, "Mind the sign."]);
  expect(answersIn(frame(0)).map((answer) => answer.replaceAll("\n", " "))).toEqual([
    "… 47 48 49 50 51 52 53 54 …",
    "… 47 48 49 -50 51 52 53 54 …",
  ]);
});

test("past the limit, a mistake is shown on its own input", () => {
  const { frame } = open(small(answersFigure(problem, mistakes, { solve })), { N: 100 });
  expect(answersIn(frame(0))).toEqual(["0\n1", "0\n-1"]);
});

test("under a checker, the caption says why the other output is wrong, or that it is right", () => {
  const captionBy = (checker) =>
    say(
      open(answersFigure({ ...problem, checker }, mistakes, { solve }), { N: 2 }).frame(0).caption,
      "en",
    );
  expect(captionBy((_, output) => `${output.split("\n")[1]} is negative.`)).toBe(
    "-1 is negative. Mind the sign.",
  );
  expect(captionBy(() => undefined)).toContain("both are right");
});
