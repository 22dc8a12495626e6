import type { Way } from "./stops.ts";

const SWIPE_PX = 50;
const USES_TOUCH = "input, textarea, select, .swipes .board";

function scrollsSideways(element: Element | null): boolean {
  if (!element || element.matches("main")) return false;
  const isWide = element.scrollWidth > element.clientWidth + 1;
  if (isWide && /auto|scroll/.test(getComputedStyle(element).overflowX)) return true;
  return scrollsSideways(element.parentElement);
}

/** Reports sideways swipes, but for those that something on the slide has its own use for. */
export function watchSwipes(
  screen: HTMLElement,
  swiped: (way: Way) => void,
  signal: AbortSignal,
): void {
  let from: Touch | undefined;
  const onStart = ({ touches, target }: TouchEvent): void => {
    const isTaken = (target as Element).closest(USES_TOUCH) || scrollsSideways(target as Element);
    const isZoomed = (visualViewport?.scale ?? 1) > 1.01;
    from = touches.length === 1 && !isTaken && !isZoomed ? touches[0] : undefined;
  };
  const onEnd = ({ changedTouches: [to] }: TouchEvent): void => {
    if (!from) return;
    const [x, y] = [to.clientX - from.clientX, to.clientY - from.clientY];
    if (Math.abs(x) >= Math.max(SWIPE_PX, 2 * Math.abs(y))) swiped(x < 0 ? 1 : -1);
  };
  screen.addEventListener("touchstart", onStart, { signal, passive: true });
  screen.addEventListener("touchend", onEnd, { signal });
}
