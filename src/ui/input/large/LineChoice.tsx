import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { grouped } from "../../../core/text.ts";
import { useSay } from "../../context.ts";
import type { Excerpt } from "../excerpt.ts";
import { NumberField } from "./NumberField.tsx";
import { excerptOf, words } from "./words.ts";

function linesUpTo(text: string, end: number): number {
  let lines = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < end; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}

interface Props {
  excerpt: Excerpt;
  show(line: number): void;
}

/** Says that a box holds only part of its text, and moves that part. */
export function LineChoice({ excerpt: { text, start }, show }: Props): JSX.Element {
  const say = useSay();
  const lines = useMemo(() => linesUpTo(text, text.length - 1), [text]);
  return (
    <div class="line-choice">
      <NumberField
        label={say(words.fromLine)}
        value={linesUpTo(text, start)}
        min={1}
        max={lines}
        set={show}
      />
      <p class="hint">{say(excerptOf(grouped(lines)))}</p>
    </div>
  );
}
