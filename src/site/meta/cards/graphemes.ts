const segmenter = new Intl.Segmenter("en");

/** The letters as a reader counts them: a flag or a family of emoji is one. */
export function graphemes(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}
