import { pack, unpack } from "./packing.ts";

type PlainRef = { text: string } | { preset: string };

/** A text that has an error names the last `good` input too, which is the one that is drawn. */
export type InputRef = PlainRef & { good?: PlainRef };

export interface FigureLink {
  input?: InputRef;
  options?: Record<string, string | number>;
  picks?: number[];
  step?: number;
}

/** What a link restores: the note's input, the figure to scroll to, and each figure's state. */
export interface LinkState {
  input?: InputRef;
  figure?: string;
  figures?: Record<string, FigureLink>;
  /** The listings' tab, by its file extension. */
  code?: string;
}

const PREFIX = "#v1.";
const LONGEST_LINK = 32_000;
const LONGEST_STATE = 250_000;
const MOST_ITEMS = 64;
const LONGEST_NAME = 200;

type Check = (value: unknown) => boolean;

/** A plain object of a modest size, whose entries all pass. */
function isObject(value: unknown, passes: (key: string, item: unknown) => boolean): boolean {
  if (typeof value !== "object" || !value || Array.isArray(value)) return false;
  const entries = Object.entries(value);
  return (
    entries.length <= MOST_ITEMS &&
    entries.every(
      ([key, item]) => isName(key) && !(key in {}) && key !== "prototype" && passes(key, item),
    )
  );
}

const recordOf =
  (check: Check): Check =>
  (value) =>
    isObject(value, (_, item) => check(item));
const shaped =
  (checks: Record<string, Check>): Check =>
  (value) =>
    isObject(value, (key, item) => checks[key]?.(item));

const isName: Check = (value) => typeof value === "string" && value.length <= LONGEST_NAME;
const isPlainInput: Check = (value) =>
  shaped({ text: (text) => typeof text === "string", preset: isName })(value) &&
  Object.keys(value as object).length === 1;
const isInput: Check = (value) => {
  const { good, ...plain } = Object(value);
  return isPlainInput(plain) && (good === undefined || isPlainInput(good));
};

export const isFigureLink: Check = shaped({
  input: isInput,
  options: recordOf((value) => isName(value) || Number.isSafeInteger(value)),
  picks: (value) =>
    Array.isArray(value) && value.length <= MOST_ITEMS && value.every(Number.isSafeInteger),
  step: (value) => Number.isSafeInteger(value) && (value as number) >= 0,
});
const isState = shaped({
  input: isInput,
  figure: isName,
  figures: recordOf(isFigureLink),
  code: isName,
});

/** What follows a link's prefix. It is empty for a state that is too large. */
export function packState(state: object): string {
  // A text is cut once it is too long, since copying megabytes would hold up the page.
  const cut = (_: string, value: unknown): unknown =>
    typeof value === "string" ? value.slice(0, LONGEST_STATE) : value;
  const ascii = JSON.stringify(state, cut).replace(
    /[^ -~]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return ascii.length > LONGEST_STATE ? "" : pack(ascii);
}

/** The state in a hash that begins with `prefix`, unchecked. Nothing if it is damaged. */
export function unpackState(hash: string, prefix: string): unknown {
  if (!hash.startsWith(prefix) || hash.length > LONGEST_LINK) return;
  // The sentence around a pasted link may leave its punctuation on the end.
  const packed = hash.slice(prefix.length).replace(/[.,;:!?)\]]{1,3}$/, "");
  try {
    return JSON.parse(unpack(packed, LONGEST_STATE) ?? "");
  } catch {
    return;
  }
}

/** A URL hash, with its `#`. A state too large for a link gives one that `decodeLink` refuses. */
export const encodeLink = (state: LinkState): string => PREFIX + packState(state);

/** The state in a URL hash. Nothing for an ordinary anchor: a heading's never holds a full stop. */
export function decodeLink(
  hash: string,
): { ok: true; state: LinkState } | { ok: false } | undefined {
  if (!/^#v\d+\./.test(hash)) return;
  const state = unpackState(hash, PREFIX);
  return isState(state) ? { ok: true, state: state as LinkState } : { ok: false };
}
