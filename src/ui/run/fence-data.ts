// What the build writes into a page for the panel, as JSON.
import type { Problem } from "../../core/problem.ts";
import type { TraceSettings } from "../../figures/trace/settings.ts";
import type { Example } from "../../judge/example.ts";
import type { Signature } from "../../languages/function/signature.ts";

export interface FenceData {
  /** A hash of the author's code, so a reader's edits stay with it in every translation. */
  id: string;
  /** Its `name` option. */
  name?: string;
  language: string;
  examples: Example[];
}

/** An author's figure. */
export interface FigureData {
  /** The `id` of its fence. */
  id: string;
  input: string;
  title?: string;
  settings: TraceSettings;
  keyFrame: number;
}

/** The stepper on a folder's `reference`. `input` is the note's opening one. */
export interface StepperData extends Pick<FigureData, "input" | "title" | "keyFrame"> {
  solver: string;
  reference: string;
  /** Present if the problem is posed as a function. */
  signature?: Signature;
  limits?: Problem["limits"];
}

export interface NoteData {
  /** Its slug. */
  note: string;
  /** Those of its solver, for a program with no example of its own. */
  samples: readonly Example[];
  limits?: Problem["limits"];
}
