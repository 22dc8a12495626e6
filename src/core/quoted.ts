/** A text on one line of a message: in quotes, with its line breaks escaped, and cut if it is long. */
export const quoted = (text: string, longest = 200): string =>
  JSON.stringify(text.length > longest ? `${text.slice(0, longest)}…` : text);
