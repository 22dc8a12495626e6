/** A note's metadata, as found in its source. Dates are written `2021-03-07`. */
export interface Facts {
  title?: string;
  description?: string;
  date?: string;
  updated?: string;
  number?: number;
  link?: string;
  difficulty?: string;
  tags?: string[];
  /** Its names, from the outermost. */
  category?: string[];
  series?: string;
  seriesOrder?: number;
  /** An image, named as the source names it. */
  cover?: string;
  coverAlt?: string;
  draft?: boolean;
}

/** A body, and the facts that were taken out of it. */
export interface Extracted {
  facts: Facts;
  body: string;
  /** The lines that the title was taken from, as they were typed. */
  typedTitle?: string;
}
