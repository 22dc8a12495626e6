const segmenter = new Intl.Segmenter("en");

/** The letters as a reader counts them: a flag or a family of emoji is one. */
export function graphemes(text: string): string[] {
  // None of these joins its neighbour, and the segmenter is slow.
  if (/^[ -~가-힣…·]*$/.test(text)) return [...text];
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}
