const FENCE = /^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?(`{3,}(?=[^`]*$)|~{3,})(.*)$/s;
const CODE = /(?<!`)(`{1,4})(?!`)[^\n]{1,500}?(?<!`)\1(?!`)/g;

/** Rewrites each stretch of lines that lies outside fences and `<pre>`. */
export function outsideFences(text: string, rewrite: (prose: string) => string): string {
  const stretches: { isCode: boolean; lines: string[] }[] = [];
  let fence = "";
  let isInPre = false;
  for (const line of text.split("\n")) {
    const [, marks = "", rest = ""] = FENCE.exec(line) ?? [];
    isInPre ||= !fence && /^\s*<pre[\s>]/i.test(line);
    const isCode = isInPre || Boolean(fence || marks);
    if (isInPre) isInPre = !/<\/pre>/i.test(line);
    else if (!fence) fence = marks;
    else if (marks.startsWith(fence) && !rest.trim()) fence = "";
    if (stretches.at(-1)?.isCode !== isCode) stretches.push({ isCode, lines: [] });
    stretches.at(-1)?.lines.push(line);
  }
  return stretches
    .map(({ isCode, lines }) => (isCode ? lines.join("\n") : rewrite(lines.join("\n"))))
    .join("\n");
}

/** Rewrites all that is neither a block nor a span of code. */
export function outsideCode(text: string, rewrite: (prose: string) => string): string {
  return outsideFences(text, (prose) => {
    let result = "";
    let from = 0;
    for (const { 0: code, index } of prose.matchAll(CODE)) {
      result += rewrite(prose.slice(from, index)) + code;
      from = index + code.length;
    }
    return result + rewrite(prose.slice(from));
  });
}

export function fenced(code: string, language = "", indent = ""): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = indent + "`".repeat(longest + 1);
  return `${fence}${language}\n${code}\n${fence}`;
}

/** Some HTML-to-Markdown tools wrap a whole program in single backticks. */
export function fenceLongSpans(prose: string): string {
  return prose.replace(/(?<!`)`([^`]+)`(?!`)/g, (span, code: string, at: number) => {
    const isOneSpan = !code.includes("\n\n") && code.split("\n").length > 2;
    const opens = isOneSpan || /^[\n*)]?$/.test(prose[at - 1] ?? "");
    const closes = /^ *([\n*!]|$)/.test(prose.slice(at + span.length, at + span.length + 4));
    return opens && closes && /^\S.*\n/.test(code) ? `\n\n${fenced(code)}\n\n` : span;
  });
}

export function listBullets(prose: string): string {
  return prose.replace(/^([ \t]*)([•●▪◦])[ \t\u00a0]*(?=[^\s•●▪◦])/gm, (_all, indent, bullet) =>
    bullet === "◦" && !indent ? "  - " : `${indent}- `,
  );
}
