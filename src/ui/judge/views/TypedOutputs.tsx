import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isRightOutput } from "../../../judge/compare.ts";
import type { OutputsDiagnosis } from "../../../judge/distinguishing.ts";
import { reportPhrases, reportWords } from "../../../judge/words.ts";
import { useSay } from "../../context.ts";
import { Button } from "../../controls/Button.tsx";
import type { Panel } from "../panel.ts";
import { readingHeadline } from "../result.ts";
import { phrases, words } from "../words.ts";
import { AdviceList, CaveatList } from "./Advice.tsx";
import { Case, Diagnosis, ShowInFigures } from "./Case.tsx";
import { Printed } from "./Printed.tsx";

const MOST_ROWS = 8;

function Read({ panel, reading }: { panel: Panel; reading: OutputsDiagnosis }): JSX.Element | null {
  const say = useSay();
  const { wrong, possible, isComplete } = reading;
  const [text, tone] = readingHeadline(reading) ?? [];
  if (!text) return null;
  const { mistakes } = panel.typedOutputs;
  const names = mistakes.filter(({ id }) => possible.includes(id)).map(({ name }) => name);
  const unsure = isComplete ? phrases.oneOf(names) : words.fillTheRest;
  return (
    <>
      <p class="judge-headline" data-tone={tone}>
        {say(text)}
      </p>
      <CaveatList of={reading} />
      {wrong ? (
        <Case panel={panel} label={reportWords.input} {...wrong} difference={wrong}>
          {reading.advice.length === 0 && (
            <Diagnosis
              mistake={mistakes.find(({ id }) => id === reading.mistake)}
              otherwise={
                possible.length > 0 || !isComplete
                  ? unsure
                  : reportPhrases.unexplained(mistakes.length)
              }
            />
          )}
          <AdviceList advice={reading.advice} label={reportWords.advice} />
          <ShowInFigures panel={panel} input={wrong.input} />
        </Case>
      ) : (
        <p>{say(words.notProof)}</p>
      )}
    </>
  );
}

/** A few inputs to run by hand, and the diagnosis from what they printed. */
export function TypedOutputsView({ panel }: { panel: Panel }): JSX.Element {
  const say = useSay();
  const { typedOutputs } = panel;
  const { problem } = panel.context.solver;
  const { tests, outputs, reading, isOutdated } = typedOutputs;
  useEffect(() => void typedOutputs.refresh(), [typedOutputs]);
  return (
    <>
      {!tests && !typedOutputs.hasFailed && <progress aria-label={say(words.working)} />}
      {isOutdated && (
        <p class="bar">
          <span class="badge">{say(words.outputsOutdated)}</span>
          {say(words.typeAgain)}
          <Button press={() => typedOutputs.clear()}>{say(words.clearOutputs)}</Button>
        </p>
      )}
      <ol class="judge-tests">
        {tests?.map((test, index) => {
          const { text, expected } = test;
          const output = outputs[index] ?? "";
          const isRight = output.trim() ? isRightOutput(problem, test, output) : undefined;
          return (
            <li key={text} data-tone={isRight === undefined ? "muted" : isRight ? "green" : "red"}>
              <Printed label={phrases.test(index + 1)} text={text} copies />
              <textarea
                aria-label={say(phrases.printedFor(index + 1))}
                placeholder={say(
                  panel.context.solver.problem.format.call ? words.returned : words.printed,
                )}
                rows={Math.min(MOST_ROWS, expected.split("\n").length)}
                maxLength={10_000}
                spellcheck={false}
                autocomplete="off"
                value={output}
                onInput={(event) => typedOutputs.write(text, event.currentTarget.value)}
              />
              <span>{isRight !== undefined && say(isRight ? words.right : words.differs)}</span>
            </li>
          );
        })}
      </ol>
      {typedOutputs.hasFailed && (
        <p class="bar" role="alert">
          {say(words.downloadFailed)}
          <Button press={() => typedOutputs.refresh()}>{say(words.retry)}</Button>
        </p>
      )}
      {reading && !isOutdated && <Read panel={panel} reading={reading} />}
    </>
  );
}
