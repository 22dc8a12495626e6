// A large input is drawn through a window, which follows the place that the frame is about.
import type { Titled } from "../../core/scenes/kind.ts";
import { grouped, sentences, type Text } from "../../core/text.ts";

export interface Span {
  start: number;
  /** One past the last. */
  end: number;
}

/** At most `room` of `length` items. It holds `focus`, and as much as fits of the way to `others`. */
export function spanAround(length: number, room: number, focus = 0, others: number[] = []): Span {
  const middle = (Math.min(focus, ...others) + Math.max(focus, ...others) + 1) / 2;
  const wanted = Math.min(focus, Math.max(focus - room + 1, Math.ceil(middle - room / 2)));
  const start = Math.max(0, Math.min(wanted, length - room));
  return { start, end: Math.min(length, start + room) };
}

export const indicesOf = ({ start, end }: Span): number[] =>
  Array.from({ length: end - start }, (_, at) => start + at);

/** Says which part is drawn, unless it is all. `unit` counts it in English and in Korean. */
export function partShown(span: Span, length: number, unit: [string, string]): Text | undefined {
  if (span.end - span.start === length) return undefined;
  const [part, all] = [`${grouped(span.start)}–${grouped(span.end - 1)}`, grouped(length)];
  return { en: `(${unit[0]} ${part} of ${all})`, ko: `(${unit[1]} ${all}개 중 ${part}번)` };
}

/** A scene's title, followed by what is said of its window. */
export function titled(title: Text | undefined, ...notes: (Text | undefined)[]): Titled {
  return { title: notes.some(Boolean) ? sentences(title, ...notes) : title };
}

/** What a picture can write. */
export type Shown = string | number | bigint;

export const written = (value: Shown): string =>
  typeof value === "number" ? String(value).replace("Infinity", "∞") : String(value);
