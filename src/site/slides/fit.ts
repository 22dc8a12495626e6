import type { Slide } from "./deck.ts";

/** Below this many pixels a slide scrolls instead of shrinking. */
const SMALLEST = 14;
/** Text never shrinks by more than this, since it is meant for the back of the room. */
const TEXT_FLOOR = 0.7;
const PHONE_WIDTH = 640;

function range(kind: Slide["kind"]): [least: number, most: number] {
  const most = Math.min(innerWidth / 42, innerHeight / 23);
  if (innerWidth <= PHONE_WIDTH) return kind === "figure" ? [SMALLEST, 16] : [16, 20];
  if (kind === "figure") return [Math.max(SMALLEST, most * 0.46), Math.max(16, most * 0.8)];
  return [Math.max(SMALLEST, most * TEXT_FLOOR), Math.max(18, most)];
}

/**
 * Sets the largest root type size at which the slide fits the screen. Every length on the site is
 * in rem, so figures scale with it. `onlyShrink` keeps a figure from pulsing as its frames change.
 */
export function fit(screen: HTMLElement, kind: Slide["kind"], onlyShrink = false): void {
  const root = document.documentElement;
  const note = screen.querySelector(".note") as HTMLElement;
  const blocks = kind === "text" ? [...note.querySelectorAll("[data-slide]")] : [];
  const fits = (): boolean =>
    note.offsetHeight <= screen.clientHeight + 1 &&
    blocks.every((block) => block.scrollWidth <= block.clientWidth + 1);
  if (onlyShrink && fits()) return;
  const fitsAt = (size: number): boolean => {
    root.style.setProperty("--slide-type", `${size}px`);
    return fits();
  };
  let [least, most] = range(kind).map(Math.floor);
  if (onlyShrink) most = Math.min(most, Number.parseFloat(getComputedStyle(root).fontSize));
  root.toggleAttribute("data-fitting", true);
  if (!fitsAt(most)) {
    while (most - least > 1) {
      const middle = Math.floor((least + most) / 2);
      if (fitsAt(middle)) least = middle;
      else most = middle;
    }
    fitsAt(least);
  }
  root.removeAttribute("data-fitting");
}
