/** What a source says of a note. Days are written `2021-03-07`. */
export interface Facts {
  title?: string;
  description?: string;
  date?: string;
  updated?: string;
  number?: number;
  link?: string;
  difficulty?: string;
  tags?: string[];
  draft?: boolean;
}

/** A body, and the facts that were taken out of it. */
export interface Extract {
  facts: Facts;
  body: string;
}
