import type { AnyFigure } from "../core/figure.ts";
import { type Answer, type Mistake, type Problem, printAnswer } from "../core/problem.ts";
import type { Scene } from "../core/scene.ts";
import { sentences, type Text } from "../core/text.ts";
import { mistakesFigure, type Story } from "./mistakes-figure.ts";
import { indicesOf, spanAround } from "./scenes/window.ts";

export interface AnswersOptions<Input> {
  /** The right solver. */
  solve(input: Input): Answer;
  /** Drawn over each answer. `run` runs that side's solver again, for `record` or `watch`. */
  picture?(
    input: Input,
    side: { lines: string[]; run(): Answer; isWrong: boolean },
  ): Scene | Scene[];
}

const ALSO_RIGHT: Text = {
  en: "The outputs differ, but both are right, so this input would not catch the mistake.",
  ko: "두 출력이 다르지만 모두 정답이라서 이 입력에서는 실수가 드러나지 않습니다.",
};
const MOST_LINES = 8;
const MOST_LETTERS = 60;

function linesOf(run: () => Answer): string[] {
  return printAnswer(run()).split("\n");
}

/** A long answer is cut to the part around where it first differs from the other. */
function excerpt(lines: string[], others: string[]): string {
  const part = (items: ArrayLike<string>, rivals: ArrayLike<string>, room: number): string[] => {
    let first = 0;
    while (first < items.length && items[first] === rivals[first]) first++;
    const isSame = first === items.length && first === rivals.length;
    const span = spanAround(items.length, room, isSame ? 0 : first);
    const shown = indicesOf(span).map((at) => items[at]);
    return [...(span.start > 0 ? "…" : ""), ...shown, ...(span.end < items.length ? "…" : "")];
  };
  const cut = (own: string[], rivals: string[]): string[] =>
    own.map((line, at) => part(line, rivals[at] ?? "", MOST_LETTERS).join(""));
  return part(cut(lines, others), cut(others, lines), MOST_LINES).join("\n");
}

/** `mistakesFigure` with no story to write: one frame, with both answers and the mistake's hint. */
export function answersFigure<Input>(
  problem: Problem<Input>,
  mistakes: readonly Mistake<Input>[],
  { solve, picture }: AnswersOptions<Input>,
): AnyFigure {
  const story = (input: Input, mistake?: Mistake<Input>): Story => {
    const run = (): Answer => (mistake?.solve ?? solve)(input);
    const lines = linesOf(run);
    const scenes = [picture?.(input, { lines, run, isWrong: !!mistake }) ?? []].flat();
    return { answer: lines.join("\n"), pages: [{ scenes, caption: "" }] };
  };
  const figure = mistakesFigure(problem, mistakes, {
    story,
    slow: (input) => !!problem.slow?.(input),
  });
  return {
    ...figure,
    timeline(setting) {
      const { right, wrong } = setting.prepared as Record<"right" | "wrong", Story>;
      const cut = (own: Story, other: Story): Story => ({
        ...own,
        answer: excerpt(own.answer.split("\n"), other.answer.split("\n")),
      });
      const prepared = { right: cut(right, wrong), wrong: cut(wrong, right) };
      const { listing, frame, length } = figure.timeline({ ...setting, prepared });
      const isJudged = problem.checker && right.answer !== wrong.answer;
      const verdict =
        isJudged &&
        (problem.checker?.(setting.input as Input, wrong.answer, right.answer) ?? ALSO_RIGHT);
      const last = frame(length - 1);
      return {
        length: 1,
        listing,
        frame: () => ({ ...last, caption: sentences(verdict, last.caption) }),
      };
    },
  };
}
