/** Where `pattern` next matches at or after `from`, or -1. */
export type Finder = (pattern: string, from: number) => number;

/** Remembers each answer, so that many openers with no closer cost one pass, not one each. */
export function finderIn(text: string): Finder {
  const answers = new Map<string, { from: number; at: number }>();
  return (pattern, from) => {
    const last = answers.get(pattern);
    if (last && last.from <= from && (last.at < 0 || last.at >= from)) return last.at;
    const search = new RegExp(pattern, "gi");
    search.lastIndex = from;
    const at = search.exec(text)?.index ?? -1;
    answers.set(pattern, { from, at });
    return at;
  };
}
