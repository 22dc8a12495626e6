import type { JSX } from "preact";
import { useIsPrinting, useSay, useWatch } from "../context.ts";
import { CopyButton } from "../controls/CopyButton.tsx";
import { ShareButton } from "../page/ShareButton.tsx";
import type { Session } from "../page/session.ts";
import { words } from "../words.ts";
import { Editor } from "./Editor.tsx";
import { LONG_TEXT } from "./excerpt.ts";
import { Presets } from "./Presets.tsx";

/** More would hold up typing and fill pages in print, so the rest of an answer is only copied. */
const MOST_SHOWN = { lines: 50, characters: 2000 };

/** The note's one input, and the answer to it. */
export function Playground({ session }: { session: Session }): JSX.Element {
  const say = useSay();
  const model = session.input;
  useWatch(model);
  useWatch(session.answers);
  const { text, isBehind } = session.answers.to(model.state.input);
  const { notice } = session.answers;
  const isPrinting = useIsPrinting();
  const { error, pending } = model.state;
  const badge = pending ? words.working : error ? words.outOfDate : isBehind && words.working;
  const isLong = /.{8}|\n.*\n/.test(text);
  const shown = text.slice(0, MOST_SHOWN.characters).split("\n", MOST_SHOWN.lines).join("\n");
  const isCut = shown !== text;
  return (
    <div class="panel playground">
      <div class="panel-head needs-script">
        <Presets model={model} />
      </div>
      <Editor model={model} id="note-input" label={say(words.input)}>
        <pre class="printed-input" hidden>
          {isPrinting || model.state.text.length <= LONG_TEXT ? model.state.text : ""}
        </pre>
        <div class={badge ? "answer stale" : "answer"} data-long={isLong || undefined}>
          <label class="label" for="note-answer">
            {say(words.answer)}
          </label>
          <output
            id="note-answer"
            for="note-input"
            aria-describedby="note-answer-state"
            tabIndex={isLong ? 0 : undefined}
          >
            {isCut ? `${shown}…` : text}
          </output>
          <span id="note-answer-state">{badge && <span class="badge">{say(badge)}</span>}</span>
          <span class="needs-script">
            {isCut && <CopyButton label={words.copyAll} text={() => text} />}
            <ShareButton session={session} />
          </span>
        </div>
        {notice && (
          <p class="answer-notice" role="status">
            {say(notice)}
          </p>
        )}
      </Editor>
    </div>
  );
}
