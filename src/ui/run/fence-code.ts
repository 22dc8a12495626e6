/** The text of a fence's `<code>`, without the lines that its diff marks remove. */
export const codeOf = (code: Element): string =>
  [...code.querySelectorAll(":scope > :not([data-omitted])")]
    .map((line) => line.textContent)
    .join("");
