import type { Locator } from "@playwright/test";
import { parse, parseOrThrow } from "../../src/core/parse.ts";
import { presetText } from "../../src/core/problem.ts";
import { words } from "../../src/ui/words.ts";
import { largestPreset, notes } from "../../tests/support/notes.ts";
import { Reader } from "../../tests/support/reader.ts";
import { median, ms, type Row } from "../row.ts";
import { onSite } from "../site.ts";
import { costsOf, FRAME_MS, LONG_TASK_MS, untilStill } from "../trace.ts";

const KEYSTROKES = 7;

/** A place late in the box, and another key that leaves the input legal there. `rest` is not shown. */
function editOf({ note }: Reader, text: string, rest: string): { at: number; keys: string[] } {
  const places = [/\b\d\b/g, /\S/g].flatMap((sign) => [...text.matchAll(sign)].reverse());
  const candidates = [...new Set(`0123456789${text.replace(/\s/g, "")}`)];
  for (const { index: at } of places) {
    const key = candidates.find(
      (key) =>
        key !== text[at] &&
        parse(note.problem.format, text.slice(0, at) + key + text.slice(at + 1) + rest).ok,
    );
    if (key) return { at, keys: [key, text[at]] };
  }
  throw new Error(`${note.slug}: the largest preset has no character that can be retyped.`);
}

async function type(reader: Reader, box: Locator, whole: string, place: string): Promise<Row[]> {
  const { page, note } = reader;
  // Of a long text, the box holds only the first lines.
  const rest = whole.slice((await box.inputValue()).length);
  const { at, keys } = editOf(reader, await box.inputValue(), rest);
  await box.click();
  await untilStill(page);
  await box.evaluate((box) => {
    box.addEventListener("keydown", () => console.timeStamp("begin"));
    box.addEventListener("input", () => console.timeStamp("changed"));
  });
  const costs = await costsOf(page, async () => {
    for (let count = 0; count < KEYSTROKES; count++) {
      await box.evaluate((box: HTMLTextAreaElement, at) => box.setSelectionRange(at, at + 1), at);
      await page.keyboard.press(keys[count % 2]);
      if (count === 0 || count === KEYSTROKES - 1) await untilStill(page);
      else await page.waitForTimeout(250);
    }
  });
  const typed = (await box.inputValue()) + rest;
  await reader.expectAnswerTo(typed);
  const isSlow = note.problem.slow?.(parseOrThrow(note.problem.format, typed));
  const frames = costs.map(({ frame }) => frame);
  const longest = Math.max(...costs.map((cost) => cost.longest));
  return [
    {
      what: `${note.slug}: keystroke to ${isSlow ? "paint (the answer comes from a worker)" : "answer"}, ${place}`,
      measured: `${ms(median(frames))} (slowest ${ms(Math.max(...frames))})`,
      target: `at most ${FRAME_MS} ms`,
      isMet: median(frames) <= FRAME_MS,
    },
    {
      what: `${note.slug}: longest task, ${place}`,
      measured: ms(longest),
      target: `at most ${LONG_TASK_MS} ms`,
      isMet: longest <= LONG_TASK_MS,
    },
  ];
}

export async function measure(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const note of notes) {
    await onSite(async (page) => {
      const reader = await new Reader(page, note).open();
      const preset = largestPreset(note.problem);
      const whole = presetText(preset);
      await reader.choose(reader.playground, preset);
      rows.push(...(await type(reader, reader.input, whole, "main box")));
      const name = note.placed.find((name) => !note.figures[name].source);
      if (name === undefined) return;
      const figure = reader.figure(name);
      await reader.press(figure, words.edit);
      rows.push(
        ...(await type(reader, figure.locator(".text-box"), whole, `editor of \`${name}\``)),
      );
    });
  }
  return rows;
}
