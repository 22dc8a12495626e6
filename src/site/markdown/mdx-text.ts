import type { Root } from "mdast";
import { localized } from "../../core/messages.ts";
import { noteError, shownPath } from "./note-file.ts";
import { type ParserHost, wrapParser } from "./parser.ts";
import { visit } from "./visit.ts";

type State = (code: number | null) => State | undefined;
interface Effects {
  enter(type: "data"): void;
  consume(code: number | null): void;
  exit(type: "data"): void;
}

/** A micromark construct that reads `<` as text where no tag can follow, as in `1<=N` and `a<<2`. */
const lessThan = {
  tokenize(effects: Effects, ok: State, nok: State): State {
    const after: State = (code) =>
      code && code > 0 && !/[\p{ID_Start}$_/>!?]/u.test(String.fromCharCode(code))
        ? ok(code)
        : nok(code);
    return (code) => {
      effects.enter("data");
      effects.consume(code);
      effects.exit("data");
      return after;
    };
  },
};

/** A set, as `{1, 2}` or `{a, b}`. As JavaScript it would show only its last member. */
const SET = /^\s*[\p{L}\d_.-]+(\s*,\s*[\p{L}\d_.-]+)+\s*$/u;

/** Shows the comparisons and sets of an MDX note as typed, and explains what MDX cannot read. */
export function remarkMdxText(this: ParserHost) {
  const { micromarkExtensions = [] } = this.data() as { micromarkExtensions?: unknown[] };
  const isMdx = (file: { path?: string }): boolean => file.path?.endsWith(".mdx") ?? false;
  wrapParser(this, (text, parse, file) => {
    if (!isMdx(file)) return parse(text);
    // The last extension is tried first.
    micromarkExtensions.push({ text: { 60: lessThan } });
    try {
      return parse(text);
    } catch (error) {
      const { line, message } = error as { line?: number; message: string };
      const number = line ?? Number(/\((\d+):\d+/.exec(message)?.[1] ?? 1);
      throw noteError(
        localized({
          en: `${shownPath(file.path)}:${number}: in MDX, "<" begins a tag and "{" begins code, and this is neither. ${message}\nWrite \\< or \\{, put the text in backticks, or rename the file to .md if it has no components.`,
          ko: `${shownPath(file.path)}:${number}: MDX에서 "<"는 태그의 시작이고 "{"는 코드의 시작인데, 여기는 어느 쪽도 아닙니다. ${message}\n\\< 또는 \\{로 적거나 백틱으로 감싸세요. 컴포넌트를 쓰지 않는 파일이라면 확장자를 .md로 바꿔도 됩니다.`,
        }),
      );
    } finally {
      micromarkExtensions.pop();
    }
  });
  return (tree: Root): void => {
    visit(tree, (node) => {
      if (
        (node.type as string) === "mdxTextExpression" &&
        "value" in node &&
        SET.test(node.value)
      ) {
        Object.assign(node, { type: "text", value: `{${node.value}}`, data: undefined });
      }
    });
  };
}
