import type { JSX } from "preact";
import type { Text } from "../../../core/text.ts";
import type { Advice } from "../../../judge/advice/evidence.ts";
import type { Passing } from "../../../judge/advice/nearest.ts";
import type { Caveats } from "../../../judge/caveats.ts";
import { caveatsOf, reportPhrases, reportWords } from "../../../judge/words.ts";
import type { Hint } from "../../../runtime/runner.ts";
import { useSay } from "../../context.ts";
import { Button } from "../../controls/Button.tsx";
import { Prose } from "../../controls/Prose.tsx";
import type { Panel } from "../panel.ts";
import { phrases } from "../words.ts";
import { Boards } from "./Boards.tsx";
import { Printed } from "./Printed.tsx";

/** A link to the note's heading of these words. A note of the author's own may not have it. */
function SectionLink({ heading }: { heading: Text }): JSX.Element | null {
  const say = useSay();
  const names = typeof heading === "string" ? [heading] : Object.values(heading);
  const found = [...document.querySelectorAll(".prose :is(h2, h3)[id]")].find(({ textContent }) =>
    names.includes(textContent),
  );
  if (!found) return null;
  return (
    <p>
      {say(reportWords.section)}: <a href={`#${found.id}`}>{found.textContent}</a>
    </p>
  );
}

export function AdviceList({ advice, label }: { advice: Advice[]; label: Text }): JSX.Element {
  const say = useSay();
  return (
    <>
      {advice.map(({ kind, finding, fix, section }) => (
        <div key={kind} class="judge-diagnosis" data-tone="orange">
          <p class="label">{say(label)}</p>
          <p class="judge-finding">
            <Prose text={finding} />
          </p>
          <p>
            <Prose text={fix} />
          </p>
          {section && <SectionLink heading={section} />}
        </div>
      ))}
    </>
  );
}

export function CaveatList({ of }: { of: Caveats }): JSX.Element | null {
  const say = useSay();
  const texts = caveatsOf(of).map((caveat) => say(caveat));
  if (texts.length === 0) return null;
  return (
    <div class="judge-diagnosis" data-tone="orange">
      <p>{texts.join(" ")}</p>
    </div>
  );
}

export function HintView({
  panel,
  hint,
  label,
}: {
  panel: Panel;
  hint?: Hint;
  label: Text;
}): JSX.Element | null {
  const say = useSay();
  if (!hint) return null;
  const { text, line } = hint;
  return (
    <div class="judge-diagnosis" data-tone="orange">
      <p class="label">{say(label)}</p>
      <p>
        <Prose text={text} />
      </p>
      {line !== undefined && (
        <Button press={() => panel.editor.goTo(line)}>{say(phrases.goToLine(line))}</Button>
      )}
    </div>
  );
}

/** Laid out as the failing input above it is, so that the two can be compared by eye. */
export function PassingCase({ panel, passing }: { panel: Panel; passing: Passing }): JSX.Element {
  return (
    <div class="judge-case">
      <Boards format={panel.context.solver.problem.format} text={passing.input} />
      <Printed label={reportWords.passing} text={passing.input} copies />
      <div class="judge-findings">
        <div class="judge-diagnosis" data-tone="green">
          <p class="judge-finding">
            <Prose text={passing.change} />
          </p>
          <p>
            <Prose text={reportPhrases.rightThere(passing.expected)} />
          </p>
        </div>
      </div>
    </div>
  );
}
