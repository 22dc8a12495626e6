import { type JSX, render } from "preact";

/** A selector for the element in the same place of the live figure. */
function placeOf(element: Element, island: Element): string {
  const line = element.getAttribute("data-line");
  if (line) return `[data-line="${line}"]`;
  const parent = element.parentElement;
  if (element === island || !parent) return ":scope";
  return `${placeOf(parent, island)} > :nth-child(${[...parent.children].indexOf(element) + 1})`;
}

/** Puts a live view in place of a built frame, and repeats on it what the reader did meanwhile. */
export async function goLive(
  island: HTMLElement,
  view: JSX.Element,
  presses: Event[],
): Promise<void> {
  const { activeElement } = document;
  const focused = activeElement && island.contains(activeElement) && placeOf(activeElement, island);
  const places = presses.map(({ target }) => placeOf(target as Element, island));
  island.replaceChildren();
  render(view, island);
  if (focused) island.querySelector<HTMLElement>(focused)?.focus({ preventScroll: true });
  for (const [at, press] of presses.entries()) {
    const Kind = press.constructor as typeof Event;
    island.querySelector(places[at])?.dispatchEvent(new Kind(press.type, press));
    // Each press acts on the frame that the one before it drew.
    await new Promise(requestAnimationFrame);
  }
}
