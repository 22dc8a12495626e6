import { presetText } from "../../src/core/problem.ts";
import { largestPreset, notes } from "../../tests/support/notes.ts";
import { Reader } from "../../tests/support/reader.ts";
import { ms, type Row } from "../row.ts";
import { onSite } from "../site.ts";
import { costsOf, LONG_TASK_MS, untilStill } from "../trace.ts";

export async function measure(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const note of notes) {
    await onSite(async (page) => {
      const reader = await new Reader(page, note).open();
      const preset = largestPreset(note.problem);
      await reader.playground.scrollIntoViewIfNeeded();
      await untilStill(page);
      await reader.playground.evaluate((playground) => {
        const stamp = (): void =>
          ["begin", "changed"].forEach((name) => void console.timeStamp(name));
        playground.addEventListener("click", stamp, { capture: true, once: true });
      });
      const [{ longest }] = await costsOf(page, async () => {
        await reader.choose(reader.playground, preset);
        await reader.expectAnswerTo(presetText(preset));
        await untilStill(page);
      });
      rows.push({
        what: `${note.slug}: longest task, from the largest preset's press until every figure shows it`,
        measured: ms(longest),
        target: `at most ${LONG_TASK_MS} ms`,
        isMet: longest <= LONG_TASK_MS,
      });
    });
  }
  return rows;
}
