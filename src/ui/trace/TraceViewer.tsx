import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Text } from "../../core/text.ts";
import { useSay, useWatch } from "../context.ts";
import { Button } from "../controls/Button.tsx";
import { Prediction } from "../player/Prediction.tsx";
import { PanelExtras } from "../scenes/trace-views/panels.tsx";
import { TracePlayer } from "./TracePlayer.tsx";
import { PanelButtons, ViewChoices } from "./ViewChoices.tsx";
import type { Viewing } from "./viewing.ts";
import { words } from "./words.ts";

interface Props {
  viewing: Viewing;
  badge?: Text | false;
  /** Shown above the picture. */
  head?: ComponentChildren;
  /** More buttons. */
  children?: ComponentChildren;
}

function Guessing({ viewing }: { viewing: Viewing }): JSX.Element {
  const { player, timeline } = viewing;
  useWatch(player);
  const quiz = timeline.quizAt(player.shown.step);
  return <Prediction quiz={quiz} model={player} seek={(frame) => player.go(frame)} />;
}

/** A traced run with all of its controls. Put it directly in an `.island`. */
export function TraceViewer({ viewing, badge, head, children }: Props): JSX.Element {
  useWatch(viewing);
  const say = useSay();
  const [open, setOpen] = useState<"variables" | "predict">();
  const toggle = (name: "variables" | "predict"): JSX.Element => (
    <Button
      class="quiet"
      expanded={open === name}
      press={() => setOpen(open === name ? undefined : name)}
    >
      {say(words[name])}
    </Button>
  );
  const below = (
    <>
      <div class="bar trace-tools needs-script">
        {toggle("variables")}
        {toggle("predict")}
        {children}
      </div>
      {open === "variables" && <ViewChoices viewing={viewing} />}
      {open === "predict" && <Guessing viewing={viewing} />}
      <p class="trace-tips needs-script">
        {say(words.tips)} <span>{say(words.keys)}</span>
      </p>
    </>
  );
  return (
    <PanelExtras.Provider value={(names) => <PanelButtons viewing={viewing} names={names} />}>
      <TracePlayer walker={viewing} badge={badge} below={below}>
        {head}
        {viewing.study.events.trace.isCut && (
          <p class="trace-cut">{say(words.cut(viewing.timeline.length))}</p>
        )}
      </TracePlayer>
    </PanelExtras.Provider>
  );
}
