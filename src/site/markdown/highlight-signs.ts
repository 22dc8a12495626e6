// Tells the `==` of a highlight from that of a comparison, by the characters on either side.

/** Longer than any context that the patterns below look at. */
const REACH = 12;
/** A space or a bracket, and then only signs that open something: `("`, ` **`. */
const WORD_START = /(^|[\s([])["'“‘*_~]*$/;
/** These cannot end an operand either: punctuation, the mark of a quotation, a tag. */
const PAUSE = /([:,.|→]|^>+|\n>+|<\/?[a-z]+ ?\/?>)$/;
/** The sign is spoken of: `(==)`, `"==", `, `==는 값을 비교한다`. */
const MENTION = /^([)\],]|["'”’][\s,.)]|["'”’]?(은|는|을|를|와|과|로|으로)\s)/;

export function opensHighlight(before: string, after: string): boolean {
  const context = before.slice(-REACH);
  const startsBold = /^\*\*\S/.test(after) && !context.endsWith("=");
  return (
    (WORD_START.test(context) || PAUSE.test(context) || startsBold) &&
    /^[^\s=>]/.test(after) &&
    !MENTION.test(after.slice(0, REACH))
  );
}

/** A Korean particle may follow, but not what would be an operand. */
export function closesHighlight(before: string, after: string): boolean {
  const context = before.slice(-REACH);
  const endsWord = !WORD_START.test(context) && !/(=|[\s(]!)$/.test(context);
  return endsWord && !/^(=(?!=[^\s=])|[-+"']?[a-z\d])/i.test(after);
}

export interface HighlightSign {
  opens: boolean;
  closes: boolean;
}

/** Each `==` of a text that could open or close a highlight, by its offset. */
export function highlightSigns(text: string): Map<number, HighlightSign> {
  const signs = new Map<number, HighlightSign>();
  let isOpen = false;
  let closedAt = -Infinity;
  for (const { index } of text.matchAll(/(?<![=\\])==(?=(==)?(?!=))|(?<=[^=\\]==)==(?!=)/g)) {
    const before = text.slice(Math.max(0, index - REACH), index);
    const after = text.slice(index + 2, index + 2 + REACH);
    // Notion's exports put one straight after another: `==a====b==`, `**==a==**==b==`.
    const gap = index - closedAt < REACH ? text.slice(closedAt, index) : " ";
    const followsOne = /^[*_~]*$/.test(gap) && /^[^\s=]/.test(after);
    const opens = followsOne || opensHighlight(before, after);
    const closes = signs.size > 0 && closesHighlight(before, after);
    if (!opens && !closes) continue;
    signs.set(index, { opens, closes });
    if (isOpen && closes) {
      closedAt = index + 2;
      isOpen = false;
    } else if (opens) isOpen = true;
  }
  return signs;
}
