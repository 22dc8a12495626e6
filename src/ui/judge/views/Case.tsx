import type { ComponentChildren, JSX } from "preact";
import type { Text } from "../../../core/text.ts";
import type { Difference } from "../../../judge/compare.ts";
import { comparisonWords, leewayOf, reportWords } from "../../../judge/words.ts";
import { useSay } from "../../context.ts";
import { Button } from "../../controls/Button.tsx";
import { Prose } from "../../controls/Prose.tsx";
import { showInFigures } from "../note-input.ts";
import type { Panel } from "../panel.ts";
import { words } from "../words.ts";
import type { Named } from "../worker.ts";
import { Boards } from "./Boards.tsx";
import { Printed } from "./Printed.tsx";

interface Props {
  panel: Panel;
  label: Text;
  input: string;
  /** Missing when the reference gave no answer. */
  expected?: string;
  /** Missing when the program has not run. */
  actual?: string;
  /** Missing when the output is right. */
  difference?: Difference;
  children?: ComponentChildren;
}

/** One input as a board and as text, with the right output beside the program's. */
export function Case(props: Props): JSX.Element {
  const { panel, label, input, difference, children } = props;
  const { problem } = panel.context.solver;
  const { reason, excerpt } = difference ?? {};
  const { expected, actual } = excerpt ?? props;
  const titled = (name: "expected" | "actual"): Text =>
    excerpt ? comparisonWords.fromLine(reportWords[name], excerpt.line) : reportWords[name];
  const leeway = leewayOf(problem);
  return (
    <div class="judge-case">
      <Boards format={problem.format} text={input} />
      <Printed label={label} text={input} copies />
      <div class="judge-findings">
        <div class="judge-outputs">
          {expected !== undefined && (
            <Printed label={titled("expected")} text={expected} tone="green" />
          )}
          {actual !== undefined && (
            <Printed
              label={titled("actual")}
              text={actual}
              tone={difference ? "red" : expected === undefined ? "muted" : "green"}
            />
          )}
        </div>
        {reason && (
          <p class="judge-finding">
            <Prose text={reason} />
          </p>
        )}
        {leeway && (
          <p class="judge-aside">
            <Prose text={leeway} />
          </p>
        )}
        {children}
      </div>
    </div>
  );
}

/** The named mistake and its hint, or else `otherwise`. */
export function Diagnosis({
  mistake,
  otherwise,
}: {
  mistake?: Named;
  otherwise: Text;
}): JSX.Element {
  const say = useSay();
  return (
    <div class="judge-diagnosis" data-tone={mistake ? "orange" : "muted"}>
      {mistake && (
        <>
          <p class="label">{say(reportWords.likely)}</p>
          <p class="judge-mistake">
            <Prose text={mistake.name} />
          </p>
        </>
      )}
      <p>
        <Prose text={mistake?.hint ?? otherwise} />
      </p>
    </div>
  );
}

export function ShowInFigures({
  panel,
  input,
}: {
  panel: Panel;
  input: string;
}): JSX.Element | null {
  const say = useSay();
  const { session } = panel.context;
  if (!session) return null;
  return (
    <Button class="primary" icon="up" press={() => showInFigures(session, input)}>
      {say(words.showInFigures)}
    </Button>
  );
}
