import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Frame, Quiz } from "../../core/figure.ts";
import { useSay } from "../context.ts";
import { Button } from "../controls/Button.tsx";
import { Prose } from "../controls/Prose.tsx";
import { phrases, words } from "../words.ts";
import type { FigureModel } from "./model.ts";

interface Props {
  quiz: Quiz;
  model: FigureModel;
  seek(step: number): void;
}

interface Score {
  right: number;
  asked: number;
  /** The last guess, and the frame that settled it. */
  last?: { frame: Frame; answer: string; isRight: boolean };
}

/** Asks what the next step will be, then takes it. */
export function Prediction({ quiz, model, seek }: Props): JSX.Element {
  const say = useSay();
  const [score, setScore] = useState<Score>({ right: 0, asked: 0 });
  const { step, frame } = model.shown;
  const answer = quiz.answer(step);
  const guess = (choice: string, answer: string): void => {
    seek(step + 1);
    const isRight = choice === answer;
    const last = { frame: model.shown.frame, answer, isRight };
    setScore({ right: score.right + Number(isRight), asked: score.asked + 1, last });
  };
  const last = score.last?.frame === frame ? score.last : undefined;
  return (
    <fieldset class="prediction bar needs-script">
      <legend>
        <Prose text={quiz.prompt} />
      </legend>
      {Object.entries(quiz.choices).map(([choice, label]) => (
        <Button key={choice} press={answer !== undefined && (() => guess(choice, answer))}>
          <span>
            <Prose text={label} />
          </span>
        </Button>
      ))}
      <span role="status" data-tone={last?.isRight ? "green" : "red"}>
        {last && (
          <>
            <Prose
              text={
                last.isRight
                  ? words.guessedRight
                  : phrases.guessedWrong(say(quiz.choices[last.answer]))
              }
            />{" "}
            ({score.right}/{score.asked})
          </>
        )}
      </span>
    </fieldset>
  );
}
