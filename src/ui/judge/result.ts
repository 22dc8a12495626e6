import type { Fields } from "../../core/format.ts";
import type { Tone } from "../../core/look.ts";
import type { Text } from "../../core/text.ts";
import type { Difference } from "../../judge/compare.ts";
import type { OutputsDiagnosis } from "../../judge/distinguishing.ts";
import type { Progress, Report, Verdict } from "../../judge/report.ts";
import { verdictWords } from "../../judge/words.ts";
import type { Outcome } from "../../runtime/runner.ts";
import { words } from "./words.ts";

export type PanelAction = "run" | "judge";

/** The input that "Run" uses. */
export interface Given {
  input: string;
  parsed: Fields;
  /** Missing if the reference gave no answer. */
  expected?: string;
  /** Where it came from, and what is unusual about it. */
  warnings: Text[];
}

/** What the panel has to show for the last press. */
export type PanelResult =
  | { kind: "busy"; action: PanelAction; progress?: Progress }
  | { kind: "stopped" }
  | { kind: "failed"; action: PanelAction; cause: string }
  /** A run that printed a right output has no `difference`. */
  | { kind: "ran"; given: Given; outcome: Outcome; limitMs: number; difference?: Difference }
  | { kind: "judged"; report: Report; isStarter: boolean }
  /** The language does not run in a page. */
  | { kind: "elsewhere"; given?: Given };

export type Headline = [text: Text, tone: Tone];

function verdictLine(verdict: Verdict): Headline {
  const tone = verdict === "accepted" ? "green" : verdict === "unsupported" ? "orange" : "red";
  return [verdictWords[verdict], tone];
}

/** For outputs that the reader typed in. So few tests never earn "Accepted". */
export function readingHeadline({ wrong, isComplete }: OutputsDiagnosis): Headline | undefined {
  if (wrong) return verdictLine("wrong-answer");
  return isComplete ? [words.allRight, "green"] : undefined;
}

/** The result in a few words. */
export function headline(result: PanelResult): Headline {
  switch (result.kind) {
    case "busy":
      return [result.action === "run" ? words.running : words.judging, "muted"];
    case "stopped":
      return [words.stopped, "muted"];
    case "failed":
      return [words.couldNotRun, "orange"];
    case "elsewhere":
      return verdictLine("unsupported");
    case "judged":
      return verdictLine(result.report.verdict);
    case "ran": {
      const { status } = result.outcome;
      if (status !== "finished") return verdictLine(status);
      if (result.given.expected === undefined) return [words.notCompared, "orange"];
      return result.difference ? verdictLine("wrong-answer") : [words.rightHere, "green"];
    }
  }
}
