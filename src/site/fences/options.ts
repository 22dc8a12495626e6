import { grammarNamed } from "../code/grammar.ts";

/** A fence of more lines than this folds by itself. */
const LONG = 40;
/** The lines that show while a fence is folded. */
const PREVIEW = 15;

export interface FenceOptions {
  grammar?: string;
  /** The `title` option, or else the language's name as written, if it is a known one. */
  title?: string;
  /** The title, if the author gave one. */
  ownTitle?: string;
  /** True if a `+` or `-` before a line of a language is a diff mark, as in `diff-java`. */
  hasSigns: boolean;
  /** False if it says `notab`. */
  mayBeTab: boolean;
  /** What a figure calls it. */
  name?: string;
  /** Counted from 1. */
  marked: Set<number>;
  /** The ranges, as written, that reach outside the fence. */
  outOfRange: string[];
  isNumbered: boolean;
  /** How many lines show while it is folded. Nothing if it does not fold. */
  preview?: number;
  /** Set by `run` or `norun`. Otherwise the code decides. */
  runs?: boolean;
  /** False if `puri check` is to leave it alone. */
  isChecked: boolean;
  /** Its part in an example. */
  role?: "input" | "output";
}

/** The language of `diff-java`, `diff_java`, `java-diff`, `diff java` or `diff lang=java`. */
function patchedLanguage(name: string, next: string): string | undefined {
  const [, after, before] = /^diff[-_](.+)|(.+)[-_]diff$/i.exec(name) ?? [];
  const language = name.toLowerCase() === "diff" ? next : (after ?? before ?? "");
  return grammarNamed(language) && language;
}

/** Parses a fence's info string. Options meant for other tools are ignored. */
export function fenceOptions(info: string, lineCount: number): FenceOptions {
  const [, written, file = "", rest] = /^([^\s{:=]*(?![^\s{:]))?(?::([^\s{]+))?(.*)$/s.exec(
    info,
  ) as string[];
  const settings = new Map<string, string>();
  const ranges: string[] = [];
  for (const [, key = "", double, single, braced, bare] of rest.matchAll(
    /(?:([\w-]+)=?)?(?:["“]([^"”]*)["”]|'([^']*)'|\{([^}]*)\}|(?<==)(\S+))/g,
  )) {
    if (braced !== undefined && /^(mark|highlight)?$/.test(key)) ranges.push(braced);
    else if (key) settings.set(key.toLowerCase(), double ?? single ?? bare ?? "");
  }
  const words = rest
    .replace(/["“][^"”]*["”]|'[^']*'/g, "")
    .toLowerCase()
    .split(/\s+/);
  const flag = (...names: string[]): boolean | undefined => {
    const value = names
      .map((key) => (words.includes(key) ? "true" : settings.get(key)))
      .find(Boolean);
    return value ? value !== "false" : undefined;
  };

  const marked = new Set<number>();
  const outOfRange: string[] = [];
  for (const [range, from, to = from] of ranges.join().matchAll(/(\d+)(?:\s*[-–~]\s*(\d+))?/g)) {
    const [first, last] = [+from, +to].sort((a, b) => a - b);
    if (first < 1 || last > lineCount) outOfRange.push(range);
    for (let line = Math.max(first, 1); line <= Math.min(last, lineCount); line++) marked.add(line);
  }

  const patched = patchedLanguage(
    written ?? "",
    settings.get("lang") ?? rest.trim().split(/\s/)[0],
  );
  const name = patched ?? written;
  const grammar = grammarNamed(name ?? "");
  const ownTitle =
    settings.get("title") || file || /(?:^|\s)\[([^\]]*\p{L}[^\]]*)\]/u.exec(rest)?.[1];
  const says = (word: string): boolean => name?.toLowerCase() === word || flag(word) === true;
  const role = (["input", "output"] as const).find(says);
  const fold = flag("fold", "collapse");
  // Automatic folding must not hide a marked line.
  const preview = [...marked].reduce((most, line) => Math.max(most, line + 2), PREVIEW);
  const foldsItself = fold === undefined && lineCount > LONG && lineCount - preview > 5;
  return {
    grammar,
    title: ownTitle ?? (grammar && name),
    ownTitle,
    hasSigns: Boolean(patched) || (Boolean(grammar) && grammar !== "diff" && says("diff")),
    mayBeTab: !says("notab"),
    name: settings.get("name"),
    marked,
    outOfRange,
    // Numbers beside a sample input would read as a part of it.
    isNumbered: flag("numbers", "showlinenumbers") ?? (Boolean(grammar) && lineCount > 1),
    preview: fold ? 0 : foldsItself ? preview : undefined,
    runs: says("norun") ? false : says("run") || flag("run"),
    isChecked: !says("nocheck"),
    role,
  };
}
