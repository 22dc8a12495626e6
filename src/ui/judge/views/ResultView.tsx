import type { JSX } from "preact";
import type { Text } from "../../../core/text.ts";
import type { Report, Verdict } from "../../../judge/report.ts";
import { reportPhrases, reportWords } from "../../../judge/words.ts";
import type { Fault, Outcome } from "../../../runtime/runner.ts";
import { useSay } from "../../context.ts";
import { Button } from "../../controls/Button.tsx";
import type { Panel } from "../panel.ts";
import type { PanelResult } from "../result.ts";
import { phrases, words } from "../words.ts";
import { AdviceList, CaveatList, HintView, PassingCase } from "./Advice.tsx";
import { Case, Diagnosis, ShowInFigures } from "./Case.tsx";
import { Printed } from "./Printed.tsx";
import { thenFocusJudge, Working } from "./Progress.tsx";
import { StepThrough } from "./StepThrough.tsx";

function FaultView({
  panel,
  fault,
  isOurs,
}: {
  panel: Panel;
  fault?: Fault;
  isOurs: boolean;
}): JSX.Element | null {
  const say = useSay();
  if (!fault) return null;
  const { line, column, message } = fault;
  return (
    <div class="judge-fault">
      <Printed
        label={isOurs ? words.reason : words.error}
        text={line && column ? `${say(phrases.place(line, column))}\n${message}` : message}
        tone={isOurs ? "orange" : "red"}
      />
      {line !== undefined && (
        <Button press={() => panel.editor.goTo(line)}>{say(phrases.goToLine(line))}</Button>
      )}
    </div>
  );
}

/** What a limit means, for the verdicts that are about one. */
function limitText(verdict: Verdict | Outcome["status"], limitMs: number): Text | undefined {
  if (verdict === "time-limit") return phrases.tooSlow(limitMs);
  if (verdict === "output-limit") return words.flood;
  return verdict === "unsupported" ? words.ourLimit : undefined;
}

/** Only a compiler gives a column, so the program never started. */
const isRefused = (fault?: Fault): boolean => fault?.column !== undefined;

function Sentences({ texts }: { texts: (Text | undefined | false)[] }): JSX.Element {
  const say = useSay();
  return <p>{texts.flatMap((text) => (text ? say(text) : [])).join(" ")}</p>;
}

function Judged({
  panel,
  report,
  isStarter,
}: {
  panel: Panel;
  report: Report;
  isStarter: boolean;
}): JSX.Element {
  const { verdict, input, cells, passed, total, advice, hint, passing, slowestMs, limitMs } =
    report;
  if (verdict === "accepted") {
    const slowest = slowestMs !== undefined && reportPhrases.slowest(slowestMs, limitMs);
    return (
      <>
        <Sentences
          texts={[phrases.passedAll(total), slowest, words.marked, reportWords.unofficial]}
        />
        <CaveatList of={report} />
        <HintView panel={panel} hint={hint} label={reportWords.warning} />
        <AdviceList advice={advice} label={reportWords.warning} />
      </>
    );
  }
  const limit = verdict !== "output-limit" && limitText(verdict, limitMs);
  const mistake = isStarter ? undefined : panel.mistakes.find(({ id }) => id === report.mistake);
  const isShrunk = cells && cells.shrunk < cells.found;
  const isOurs = verdict === "unsupported";
  const isUnexplained = verdict === "wrong-answer" && !hint && advice.length === 0;
  return (
    <>
      {input !== null && (
        <Sentences
          texts={[
            (!isOurs || passed > 0) && phrases.passed(passed, total),
            isShrunk && phrases.shrunk(cells),
            limit,
          ]}
        />
      )}
      {input !== null && <CaveatList of={report} />}
      <FaultView panel={panel} fault={report.fault} isOurs={isOurs} />
      {input !== null && !isRefused(report.fault) && (
        <Case
          panel={panel}
          label={isOurs ? words.ranOn : reportWords.input}
          input={input}
          expected={report.expected ?? ""}
          actual={report.actual ?? ""}
          difference={report}
        >
          <HintView panel={panel} hint={hint} label={reportWords.hint} />
          {(mistake || isStarter || isUnexplained) && (
            <Diagnosis
              mistake={mistake}
              otherwise={
                isStarter ? words.stillStarter : reportPhrases.unexplained(panel.mistakes.length)
              }
            />
          )}
          {!isStarter && <AdviceList advice={advice} label={reportWords.advice} />}
          <ShowInFigures panel={panel} input={input} />
        </Case>
      )}
      {input !== null && !isRefused(report.fault) && !isStarter && (
        <StepThrough key={input} panel={panel} input={input} />
      )}
      {passing && !isStarter && <PassingCase panel={panel} passing={passing} />}
    </>
  );
}

function Ran({
  panel,
  given,
  outcome,
  limitMs,
  difference,
}: { panel: Panel } & Extract<PanelResult, { kind: "ran" }>): JSX.Element {
  const { status, fault, output } = outcome;
  const hasRun = status !== "compile-error";
  return (
    <>
      {hasRun && (
        <Sentences
          texts={[...(isRefused(fault) ? [] : given.warnings), limitText(status, limitMs)]}
        />
      )}
      <FaultView panel={panel} fault={fault} isOurs={status === "unsupported"} />
      <HintView panel={panel} hint={outcome.hint} label={reportWords[fault ? "hint" : "warning"]} />
      {hasRun && !isRefused(fault) && (
        <Case
          panel={panel}
          label={words.ranOn}
          {...given}
          actual={output}
          difference={difference}
        />
      )}
      {outcome.printed && <Printed label={words.printedOnTheWay} text={outcome.printed} />}
      {hasRun && !isRefused(fault) && <StepThrough panel={panel} input={given.input} />}
    </>
  );
}

export function ResultView({
  panel,
  result,
}: {
  panel: Panel;
  result: PanelResult;
}): JSX.Element | null {
  const say = useSay();
  const outdated = panel.isOutdated && (
    <p>
      <span class="badge">{say(words.outdated)}</span>
    </p>
  );
  switch (result.kind) {
    case "stopped":
      return null;
    case "busy":
      return <Working panel={panel} progress={result.progress} />;
    case "failed":
      if (panel.download && "failure" in panel.download) return null;
      return (
        <p class="bar">
          {say(phrases.failed(result.cause))}
          <Button press={thenFocusJudge(() => panel.start(result.action))}>
            {say(words.retry)}
          </Button>
        </p>
      );
    case "elsewhere":
      if (!result.given) return null;
      return (
        <>
          <Sentences
            texts={
              result.given.expected === undefined
                ? result.given.warnings.slice(-1)
                : [words.runYourself]
            }
          />
          <Case panel={panel} label={words.toTry} {...result.given} />
        </>
      );
    case "ran":
      return (
        <>
          {outdated}
          <Ran panel={panel} {...result} />
        </>
      );
    case "judged":
      return (
        <>
          {outdated}
          <Judged panel={panel} {...result} />
        </>
      );
  }
}
