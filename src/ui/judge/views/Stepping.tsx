import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { calling } from "../../../languages/function/calling.ts";
import { runnableNamed } from "../../../languages/runnable/registry.ts";
import type { Runnable } from "../../../languages/runnable/runnable.ts";
import { useWatch } from "../../context.ts";
import { Runs } from "../../run/runs.ts";
import { Status } from "../../run/Status.tsx";
import { addStyles } from "../../run/styles.ts";
import { TracedRun } from "../../run/TracedRun.tsx";
import type { Panel } from "../panel.ts";

function runsOf({ editor, context, signature }: Panel, input: string): Runs {
  addStyles();
  const program = {
    runnable: runnableNamed(editor.language.id) as Runnable,
    input,
    prepare: signature && calling(signature, context.language),
    get source(): string {
      return editor.text;
    },
  };
  return new Runs(program, { locale: context.language, limits: context.solver.problem.limits });
}

/** Traces the code in the editor as soon as it is shown. */
export function Stepping({ panel, input }: { panel: Panel; input: string }): JSX.Element {
  const runs = useMemo(() => runsOf(panel, input), []);
  useWatch(runs);
  useEffect(() => {
    void runs.start("step");
    return () => runs.stop();
  }, []);
  return runs.viewing ? <TracedRun runs={runs} /> : <Status runs={runs} />;
}
