// Reads what the build wrote of a note's programs. See src/site/run/run-bar.ts.
import { codeOf } from "./fence-code.ts";
import type { FenceData } from "./fence-data.ts";

const originals = new Map<HTMLElement, string>();

export const runBars = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(".run-bar")];

export const dataOf = (bar: HTMLElement): FenceData => JSON.parse(bar.dataset.run as string);

/** The author's code. It is read once, since an open fence shows the reader's edits. */
export function originalOf(bar: HTMLElement): string {
  const text = originals.get(bar) ?? codeOf(bar.parentElement?.querySelector("code") as Element);
  originals.set(bar, text);
  return text;
}
