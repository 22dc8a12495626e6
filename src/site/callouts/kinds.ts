import type { Text } from "../../core/text.ts";

/** A colour and a sign, as callouts.css draws them. */
type Look = "info" | "tip" | "done" | "important" | "question" | "warning" | "danger" | "quote";

interface Kind {
  look: Look;
  /** Shown when the author gives none. */
  title: Text;
}

const kind = (look: Look, en: string, ko: string): Kind => ({ look, title: { en, ko } });

/** GitHub's kinds, Obsidian's with their aliases, and VitePress's `details`. */
const KINDS = new Map(
  Object.entries({
    note: kind("info", "Note", "참고"),
    info: kind("info", "Info", "정보"),
    todo: kind("info", "To do", "할 일"),
    abstract: kind("info", "Abstract", "개요"),
    summary: kind("info", "Summary", "요약"),
    tldr: kind("info", "TL;DR", "요약"),
    tip: kind("tip", "Tip", "팁"),
    hint: kind("tip", "Hint", "힌트"),
    success: kind("done", "Success", "성공"),
    check: kind("done", "Check", "확인"),
    done: kind("done", "Done", "완료"),
    important: kind("important", "Important", "중요"),
    question: kind("question", "Question", "질문"),
    help: kind("question", "Help", "도움말"),
    faq: kind("question", "FAQ", "자주 묻는 질문"),
    warning: kind("warning", "Warning", "경고"),
    attention: kind("warning", "Attention", "유의"),
    caution: kind("danger", "Caution", "주의"),
    danger: kind("danger", "Danger", "위험"),
    error: kind("danger", "Error", "오류"),
    bug: kind("danger", "Bug", "버그"),
    failure: kind("danger", "Failure", "실패"),
    fail: kind("danger", "Fail", "실패"),
    missing: kind("danger", "Missing", "누락"),
    example: kind("quote", "Example", "예시"),
    quote: kind("quote", "Quote", "인용"),
    cite: kind("quote", "Cite", "인용"),
    details: kind("quote", "Details", "자세히 보기"),
  }),
);

export const isCalloutKind = (name: string): boolean => KINDS.has(name.toLowerCase());

/** As in Obsidian, any other word gives a note with that word for its title. */
export function calloutKind(name: string): Kind {
  const title = name[0].toUpperCase() + name.slice(1);
  return KINDS.get(name.toLowerCase()) ?? { look: "info", title };
}

/** `[!tip]`, `[!tip]-` or `[!tip|wide]+`. Its groups are the kind and the fold mark. */
export const CALLOUT_MARKER = /^\[!([\p{L}\p{M}][\p{L}\p{M}\d_-]*)(?:\|[^[\]\n]*)?\]([+-]?)[ \t]*/u;

/** VitePress's container for tabs. It shows nothing, since neighbouring fences need none. */
export const CODE_GROUP = "code-group";

/** The kind and the title of a line such as `:::tip`, `:::tip[Title]` or `::: tip Title`. */
export function containerOpening(line: string): { name: string; title: string } | undefined {
  const [, name = "", rest = ""] = /^:{3,} *([a-z-]+)(?![^\s[{])(.*)/i.exec(line) ?? [];
  if (!isCalloutKind(name) && name !== CODE_GROUP) return undefined;
  const title = /^\[(.*)\](?:\{.*\})?\s*$|^\{(?:.*\btitle=["'](.*?)["'])?.*\}\s*$/.exec(rest);
  return { name, title: (title ? (title[1] ?? title[2] ?? "") : rest).trim() };
}
