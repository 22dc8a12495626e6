import { localized } from "../../../core/messages.ts";
import { type ConversionContext, quoted } from "../context.ts";
import { createScanner } from "../scanner.ts";
import { figureOf } from "./pictures.ts";
import { fenced, outsideCode } from "./prose.ts";

/** A placeholder for `{` inside `raw`. Unicode reserves this noncharacter for internal use. */
const BRACE = "\ufdd0";
const TAG = /\{\{-?([^{}\n]{1,300}?)-?\}\}|\{%-?([^{}]{1,600}?)-?%\}/g;

/** Expands the Liquid tags that make sense without the Jekyll site. */
export function withoutLiquid(body: string, context: ConversionContext): string {
  // Jekyll removes `raw` tags inside code too, which is where they are mostly used.
  let text = replaceBlocks(body, "raw", (inner, _argument, indent) => {
    const lines = indent === undefined ? inner : inner.replace(/^[ \t]*\n/, "");
    const kept = lines.replaceAll("{", BRACE);
    return lines === inner ? (indent ?? "") + kept : kept.replace(/\n[ \t]*$/, "");
  });
  text = replaceBlocks(text, "highlight", (inner, argument, indent) => {
    const code = inner.replace(/^[ \t]*\n/, "").replace(/\n[ \t]*$/, "");
    const isIndented = code.split("\n").every((line) => !line || line.startsWith(indent ?? ""));
    const fence = fenced(code, argument.split(/\s/)[0], isIndented ? indent : "");
    return `${indent === undefined ? "\n" : ""}${fence}\n`;
  });
  text = replaceBlocks(text, "comment", () => {
    context.comments++;
    return "";
  });
  return outsideCode(text, (prose) =>
    prose.replace(TAG, (all, output?: string, tag?: string) => {
      const value = output ? outputValue(output.trim()) : tagValue(tag?.trim() ?? "");
      if (value === undefined && (tag || /^\s*(site|page)\./.test(output ?? ""))) {
        context.warnings.add(
          localized({
            en: `The Liquid ${quoted(all)} was kept as text.`,
            ko: `Liquid 구문을 글자 그대로 남겼습니다: ${quoted(all)}`,
          }),
        );
      }
      return value ?? all;
    }),
  ).replaceAll(BRACE, "{");
}

/** `indent` is set when the opening tag begins its line. A block inside code is left there. */
function replaceBlocks(
  text: string,
  name: string,
  replace: (inner: string, argument: string, indent?: string) => string,
): string {
  const opener = new RegExp(`(^[ \\t]*)?\\{%-? *${name}\\b([^{}%\\n]{0,200})%\\}`, "gm");
  if (!opener.test(text)) return text;
  const mask = (prose: string) => prose.replaceAll("{%", "\0%");
  const masked = name === "raw" ? mask(text) : outsideCode(text, mask);
  const find = createScanner(text);
  let result = "";
  let from = 0;
  opener.lastIndex = 0;
  for (const { 0: tag, 1: indent, 2: argument, index } of text.matchAll(opener)) {
    if (index < from || masked[index + (indent?.length ?? 0)] !== "\0") continue;
    if (text[index - 1] === "`" && text[index + tag.length] === "`") continue;
    const stop = find(`\\{%-? *end${name} *-?%\\}`, index + tag.length);
    if (stop < 0) break;
    const inner = text.slice(index + tag.length, stop);
    result += text.slice(from, index) + replace(inner, argument.trim(), indent);
    from = text.indexOf("}", stop) + 1;
  }
  return result + text.slice(from);
}

function outputValue(output: string): string | undefined {
  if (/^site\.(url|baseurl|github\.url)$/.test(output)) return "";
  const path = /^["']([^"']*)["']\s*\|\s*(relative_url|absolute_url|prepend:\s*site\.)/.exec(
    output,
  );
  return path?.[1].replace(/^\/?/, "/").replaceAll(" ", "%20");
}

function tagValue(tag: string): string | undefined {
  const [, name, rest = ""] = /^(\w*)\s*(.*)$/s.exec(tag) as string[];
  if (name === "post_url") return rest.replaceAll(" ", "%20");
  if (name === "link") return rest.replace(/^\/?/, "/").replaceAll(" ", "%20");
  if (name === "gist") return `<https://gist.github.com/${rest.split(" ")[0]}>`;
  if (name !== "include") return undefined;
  const given = (keys: string) => new RegExp(`\\b(?:${keys})=(["'])(.*?)\\1`).exec(rest)?.[2];
  const video = /youtube/i.test(rest) && given("id");
  if (video) return `<https://www.youtube.com/watch?v=${video}>`;
  return /^(figure|image|img)/.test(rest) ? figureOf(rest) : undefined;
}
