import type { Locator } from "@playwright/test";
import { grouped } from "../../src/core/text.ts";
import { longestRun } from "../../tests/support/every-figure.ts";
import { notes } from "../../tests/support/notes.ts";
import { Reader } from "../../tests/support/reader.ts";
import { median, ms, type Row } from "../row.ts";
import { onSite } from "../site.ts";
import { costsOf, FRAME_MS, untilStill } from "../trace.ts";

const ROUNDS = 5;

function scrub(scrubber: Locator, steps: number[]): Promise<void> {
  return scrubber.evaluate(async (slider: HTMLInputElement, steps) => {
    for (const step of steps) {
      await new Promise((resolve) => setTimeout(resolve, 30));
      console.timeStamp("begin");
      slider.valueAsNumber = step;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      console.timeStamp("changed");
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }
  }, steps);
}

export async function measure(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const note of notes) {
    await onSite(async (page) => {
      const reader = await new Reader(page, note).open();
      for (const name of note.placed) {
        await reader.choose(reader.figure(name), longestRun(note, name));
        const figure = await reader.reach(name);
        const scrubber = reader.scrubber(figure);
        if ((await scrubber.count()) === 0) {
          console.error(`  ${note.slug}: "${name}" has one frame, so nothing to jump to.`);
          continue;
        }
        await figure.evaluate((figure) => figure.scrollIntoView({ behavior: "instant" }));
        await untilStill(page);
        const last = Number(await scrubber.getAttribute("max"));
        const steps = Array.from({ length: ROUNDS }, () => [0, last >> 1, last]).flat();
        const costs = await costsOf(page, () => scrub(scrubber, steps));
        const times = [0, 1, 2].map((place) =>
          median(costs.filter((_, index) => index % 3 === place).map(({ frame }) => frame)),
        );
        rows.push({
          what: `${note.slug}: jump in \`${name}\`, ${grouped(last + 1)} steps`,
          measured: `${times.map(ms).join(", ")} (last ÷ first ${(times[2] / times[0]).toFixed(1)})`,
          target: `each at most ${FRAME_MS} ms`,
          isMet: Math.max(...times) <= FRAME_MS,
        });
      }
    });
  }
  return rows;
}
