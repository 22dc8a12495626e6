// From what the reader did to a text and its input. The page and the worker both call it.
import type { Fields } from "../../core/format.ts";
import type { Sizes } from "../../core/formats/measure.ts";
import { generate } from "../../core/generate.ts";
import type { InputRef } from "../../core/link.ts";
import { parse } from "../../core/parse.ts";
import { print } from "../../core/print.ts";
import { type InputSource, type Preset, presetText } from "../../core/problem.ts";
import { seeded } from "../../core/random.ts";
import type { Text } from "../../core/text.ts";

/** A text, a preset, edited cells, or a random input with these numbers. */
export type Change = InputRef | { cells: Fields } | { seed: number; numbers: Sizes };

export interface Reading {
  text: string;
  /** With an error, that of `good`, if the change named one. */
  input?: Fields;
  /** Cells that break a required rule. */
  draft?: Fields;
  error?: Text;
  warnings: Text[];
  preset?: string;
  /** Where `input` came from, while the text has an error. */
  good?: InputRef;
}

export const presetNamed = (source: InputSource, id: string): Preset | undefined =>
  source.presets.find((preset) => preset.id === id);

function textOf(source: InputSource, change: Change): string {
  if ("text" in change) return change.text;
  if ("preset" in change) return presetText(presetNamed(source, change.preset) as Preset).trimEnd();
  if ("cells" in change) return print(source.format, change.cells);
  const { seed, numbers } = change;
  try {
    return print(source.format, generate(source, seeded(seed), { numbers }));
  } catch {
    // No input of this size is legal.
    return print(source.format, generate(source, seeded(seed)));
  }
}

export function readChange(source: InputSource, change: Change): Reading {
  const text = textOf(source, change);
  const parsed = parse(source.format, text);
  const { preset, good } = change as { preset?: string; good?: InputRef };
  if (parsed.ok) return { text, input: parsed.input, warnings: parsed.warnings, preset };
  const failed = { text, draft: parsed.draft, error: parsed.error.message, warnings: [] };
  const earlier = good && readChange(source, good);
  return earlier && !earlier.error ? { ...failed, input: earlier.input, good } : failed;
}
