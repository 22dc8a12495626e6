const PARAMETER = "slides";

export const asksForSlides = (): boolean => new URLSearchParams(location.search).has(PARAMETER);

/** The slide that the address asks for, from 0. `?slides=3` is the third; nonsense is the first. */
export function slideInAddress(search: string, count: number): number {
  const number = Number.parseInt(new URLSearchParams(search).get(PARAMETER) ?? "", 10) || 1;
  return Math.max(1, Math.min(number, count)) - 1;
}

/** Writes the slide into the address, or takes it out. The hash belongs to share links, and stays. */
export function keepInAddress(index?: number): void {
  const url = new URL(location.href);
  if (index === undefined) url.searchParams.delete(PARAMETER);
  else url.searchParams.set(PARAMETER, `${index + 1}`);
  try {
    history.replaceState(history.state, "", url);
  } catch {
    // Safari refuses when a held key changes the address too often. The next slide writes it again.
  }
}
