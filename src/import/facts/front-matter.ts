import { isMap, isScalar, isSeq, parseDocument } from "yaml";

/** Another engine's front matter. */
export interface SourceFrontMatter {
  body: string;
  isPresent: boolean;
  isValid: boolean;
  /**
   * The values of the first of these keys that `isUsable` accepts. `rest` then omits that key. A key
   * inside another is written `image.path`.
   */
  take(keys: string, isUsable?: (value: string) => boolean): string[];
  /** The values of a key, which `rest` still gives. */
  peek(key: string): string[];
  isList(key: string): boolean;
  /** The keys that `take` has not returned, each with its source text. */
  rest(): { key: string; written: string }[];
}

interface FrontMatterEntry {
  key: string;
  values: string[];
  isList: boolean;
  written: string;
  /** The keys inside it. */
  inner: FrontMatterEntry[];
}

const BLOCK = /^\s*(---|\+\+\+)[ \t]*\n((?:[^\n]*\n)*?)(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
const MAX_BLOCK_LENGTH = 50_000;
const KEY = /^["']?([\p{L}_][\p{L}\p{N}_ -]{0,40}?)["']?[ \t]*[:=]/u;
const COMMON_KEYS = /^(title|date|tags|layout|categories)[ \t]*[:=]/im;

/** Text pasted from slides may also start with `---`, as a separator. */
function isFrontMatter(block: string): boolean {
  const lines = block.split("\n").filter((line) => line.trim() && !line.startsWith("#"));
  if (!lines.length) return !block.trim();
  if (COMMON_KEYS.test(block) && KEY.test(lines[0])) return true;
  const isKey = (line: string): boolean =>
    /^([a-z_][\w-]*|제목|태그|날짜|작성일|생성일) *:/i.test(line);
  return isKey(lines[0]) && lines.every((line) => isKey(line) || /^[\s#-]/.test(line));
}

export function parseFrontMatter(text: string): SourceFrontMatter {
  const match = BLOCK.exec(text.slice(0, MAX_BLOCK_LENGTH));
  const block = match && isFrontMatter(match[2]) ? match : undefined;
  // Each key is parsed separately, so that one invalid line does not lose the others.
  const entries = (block?.[2] ?? "")
    .split(/\n(?=[^\s\]-])/)
    .filter((part) => part.trim())
    .map(entryOf);
  const all = entries.flatMap((entry) => [entry, ...entry.inner]);
  const taken = new Set<FrontMatterEntry>();
  const isTaken = (entry: FrontMatterEntry): boolean =>
    taken.has(entry) || (entry.inner.length > 0 && entry.inner.every(isTaken));
  return {
    body: text.slice(block?.[0].length ?? 0),
    isPresent: block !== undefined,
    isValid: block?.[1] !== "---" || !parseDocument(block[2]).errors.length,
    take(keys, isUsable = () => true) {
      for (const key of keys.split(" ")) {
        const entry = all.find(
          (each) => each.key === key && each.values.length && each.values.every(isUsable),
        );
        if (!entry) continue;
        taken.add(entry);
        return entry.values;
      }
      return [];
    },
    peek: (key) => entries.find((entry) => entry.key === key)?.values ?? [],
    isList: (key) => entries.some((entry) => entry.key === key && entry.isList),
    rest: () =>
      entries.filter((entry) => !isTaken(entry) && !/^[^:]*:\s*(\[\]|""|'')?$/.test(entry.written)),
  };
}

function entryOf(part: string): FrontMatterEntry {
  const written = part.trimEnd();
  const [label, name = ""] = KEY.exec(written) ?? [""];
  const key = name.normalize("NFC").toLowerCase();
  const raw = written.slice(label.length);
  const { contents, errors } = parseDocument(`value: ${raw}`, { schema: "failsafe" });
  const node = !errors.length && isMap(contents) ? contents.items[0].value : undefined;
  const isTitle = /^(title|subtitle|제목)$/.test(key);
  let isList = isSeq(node) && !isTitle;
  let values: string[];
  let inner: FrontMatterEntry[] = [];
  if (isSeq(node) && isList) {
    // Jekyll flattens `- [a, b]`.
    const items = node.items.flatMap((item) => (isSeq(item) ? item.items : [item]));
    values = items.every(isScalar) ? items.map(String) : [];
  } else if (isScalar(node) && !(node.type === "PLAIN" && isCutShort(raw, isTitle))) {
    values =
      node.type === "PLAIN" && /^(null|~)$/.test(String(node)) && !isTitle ? [] : [String(node)];
  } else if (
    isMap(node) &&
    (node.flow
      ? !isTitle && /^\s*\{\s*\w+:/.test(raw)
      : raw.trimStart() !== raw.replace(/^[ \t]+/, ""))
  ) {
    values = [];
    inner = node.items.map(({ key: name, value }) => ({
      key: `${key}.${String(name).toLowerCase()}`,
      values: isScalar(value) ? [cleanLine(String(value))].filter(Boolean) : [],
      isList: false,
      written,
      inner: [],
    }));
  } else {
    isList = !isTitle && /^(\s*\[|[ \t]*\n\s*-)/.test(raw) && /^(tags?|categor(y|ies))$/.test(key);
    values = (isList ? raw.split(/[[\],]|\n\s*-/) : [raw]).map(unquoted);
  }
  return { key, values: values.map(cleanLine).filter(Boolean), isList, written, inner };
}

/** YAML reads `title: BOJ #1000` and `tags: #dfs` as comments, and `title: !important` as a type. */
const isCutShort = (raw: string, isTitle: boolean): boolean =>
  /(^|\s)#\S/.test(raw) || (isTitle && /^\s*[!&]/.test(raw));

const unquoted = (text: string): string => text.trim().replace(/^(["'])([\s\S]*)\1$/, "$2");

/** The text on one line, in NFC, with no control characters. */
export const cleanLine = (text: string): string =>
  text
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/\p{Cc}/gu, "")
    .trim();
