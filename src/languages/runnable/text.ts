// Reads the outline of source text without a parser. Each result keeps the offsets of its input.

const spaces = (text: string): string => text.replace(/[^\n]+/g, (line) => " ".repeat(line.length));

/** Blanks each match of `pattern`. A match of its first group, a literal, leaves a `0` behind. */
export function blank(source: string, pattern: RegExp): string {
  return source.replace(pattern, (text, literal?: string) =>
    literal ? `0${spaces(text.slice(1))}` : spaces(text),
  );
}

/** Blanks all that lies inside the outermost brackets. `pairs` is such as "{}" or "()[]". */
export function hollow(code: string, pairs: string): string {
  const brackets = pairs.replace(/./g, "\\$&");
  let depth = 0;
  return code.replace(new RegExp(`[${brackets}]|[^${brackets}\\n]+`, "g"), (piece) => {
    const at = pairs.indexOf(piece[0]);
    const outer = at < 0 ? depth : at % 2 === 0 ? depth++ : --depth;
    return outer > 0 ? " ".repeat(piece.length) : piece;
  });
}

export function isBalanced(code: string): boolean {
  const open: string[] = [];
  for (const [char] of code.matchAll(/[()[\]{}]/g)) {
    const at = "([{".indexOf(char);
    if (at >= 0) open.push(")]}"[at]);
    else if (open.pop() !== char) return false;
  }
  return open.length === 0;
}

/** Splits at the commas that lie in no brackets, and leaves out empty parts. */
export function splitList(code: string, pairs = "()[]{}<>"): string[] {
  return [...hollow(code, pairs).matchAll(/[^,]+/g)]
    .map(({ 0: part, index }) => code.slice(index, index + part.length).trim())
    .filter(Boolean);
}

/** A name in any of the languages, as part of a pattern with the `u` flag. */
export const NAME = String.raw`[\p{L}_$][\p{L}\d_$]*`;

/** The names in some code, apart from those of members. */
function namesIn(code: string): string[] {
  return code.match(new RegExp(String.raw`(?<![\p{L}\d_$#]|(?<!\.\.)\.\s*)${NAME}`, "gu")) ?? [];
}

/** Whether each name in `code` is `known`, or lies in the first group of a match of `bindings`. */
export function definesAll(code: string, bindings: RegExp[], known: RegExp): boolean {
  const bound = new Set(
    bindings.flatMap((pattern) => [...code.matchAll(pattern)].flatMap(([, at]) => namesIn(at))),
  );
  return namesIn(code).every((name) => bound.has(name) || known.test(name));
}

/** A pattern for exactly these words, which may be patterns themselves. */
export function oneOf(words: string): RegExp {
  return new RegExp(`^(${words.trim().split(/\s+/).join("|")})$`);
}

/** The first of the functions that no code calls, since the others are its helpers. */
export function uncalled<Named extends { name: string }>(
  functions: Named[],
  code: string,
): Named | undefined {
  const called: string[] = code.match(new RegExp(String.raw`${NAME}(?=\s*\()`, "gu")) ?? [];
  const isUncalled = ({ name }: Named): boolean =>
    called.indexOf(name) === called.lastIndexOf(name);
  return functions.find(isUncalled) ?? functions[0];
}
