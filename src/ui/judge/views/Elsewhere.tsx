import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sentences } from "../../../core/text.ts";
import { leewayOf } from "../../../judge/words.ts";
import { runsInPage } from "../../../languages/page.ts";
import { useSay } from "../../context.ts";
import { Button } from "../../controls/Button.tsx";
import { Prose } from "../../controls/Prose.tsx";
import { otherLanguage } from "../choices.ts";
import { judgeCommand, testLoop } from "../command.ts";
import type { Panel } from "../panel.ts";
import { saveFile } from "../save-file.ts";
import { phrases, words } from "../words.ts";
import { Printed } from "./Printed.tsx";
import { TypedOutputsView } from "./TypedOutputs.tsx";
import { WithMain } from "./WithMain.tsx";

function Archive({ panel }: { panel: Panel }): JSX.Element {
  const say = useSay();
  const [state, setState] = useState<"busy" | "failed">();
  const { slug } = panel.context.solver;
  const download = async (): Promise<void> => {
    setState("busy");
    try {
      const zip = await panel.typedOutputs.worker.ask((jobs) => jobs.archive(slug));
      saveFile(`${slug}-tests.zip`, zip, "application/zip");
      setState(undefined);
    } catch {
      setState("failed");
    }
  };
  return (
    <p class="bar">
      <Button icon="down" press={state !== "busy" && download}>
        {say(words.downloadTests)}
      </Button>
      <span aria-live="polite">
        {state && say(state === "busy" ? words.working : words.downloadFailed)}
      </span>
    </p>
  );
}

function Ways({ panel }: { panel: Panel }): JSX.Element {
  const say = useSay();
  const { language } = panel.editor;
  const { repository } = panel.context;
  const isWindows = navigator.userAgent.includes("Windows");
  const { signature } = panel;
  const isByCommand = language === otherLanguage || (signature && !language.functionFile);
  const command = judgeCommand(
    panel.context.solver.slug,
    isByCommand ? otherLanguage : language,
    panel.fileName,
    isWindows,
  );
  const leeway = leewayOf(panel.context.solver.problem);
  const withMain = signature && language.functionFile && (
    <WithMain panel={panel} signature={signature} />
  );
  const terminal = (
    <div>
      <h3>{say(words.byTerminal)}</h3>
      <p>
        <Prose
          text={
            isByCommand
              ? sentences(words.byCommandHow, signature && words.commandOfFunction)
              : words.byTerminalHow
          }
        />
      </p>
      <Printed class="judge-command" label={words.command} text={command} copies />
      <p class="judge-aside">
        <Prose text={repository ? phrases.getPuri(repository) : words.noRepository} />{" "}
        {repository && <a href={repository}>{say(words.repository)}</a>}
      </p>
    </div>
  );
  // Without the site's files a reader cannot use the terminal, so the other ways come first.
  return (
    <div class="judge-ways">
      {repository && terminal}
      {!runsInPage(language) && (
        <div>
          <h3>{say(words.byHand)}</h3>
          <p>
            <Prose text={signature ? words.byHandFunction : words.byHandHow} />
          </p>
          <TypedOutputsView panel={panel} />
        </div>
      )}
      <div>
        <h3>{say(words.byFiles)}</h3>
        <p>
          <Prose
            text={sentences(
              words.byFilesHow,
              signature && words.filesOfFunction,
              withMain && words.needsMain,
            )}
          />
        </p>
        <Archive panel={panel} />
        {withMain}
        {leeway ? (
          <p class="judge-aside">
            <Prose text={sentences(leeway, words.noDiff)} />
          </p>
        ) : (
          <Printed
            class="judge-command"
            label={words.loop}
            text={testLoop(language, withMain ? language.file : panel.fileName, isWindows)}
            copies
          />
        )}
      </div>
      {!repository && terminal}
    </div>
  );
}

/** Judging on the reader's own computer: the only way for some languages, and folded away for the rest. */
export function Elsewhere({ panel }: { panel: Panel }): JSX.Element {
  const say = useSay();
  const { result, editor } = panel;
  const { language } = editor;
  if (!runsInPage(language)) {
    return (
      <div class="judge-elsewhere">
        <p class="judge-lead">
          {say(
            language === otherLanguage ? words.otherElsewhere : phrases.elsewhere(language.name),
          )}
        </p>
        <Ways panel={panel} />
      </div>
    );
  }
  const status =
    result?.kind === "judged"
      ? result.report.verdict
      : result?.kind === "ran" && result.outcome.status;
  return (
    <details class="judge-elsewhere" open={status === "unsupported" || undefined}>
      <summary>{say(words.onYourComputer)}</summary>
      <Ways panel={panel} />
    </details>
  );
}
