// What the attributes of a `<Trace />` line mean.
import { type Looks, NAMED_LOOKS } from "../../figures/trace/looks.ts";
import type { TraceSettings } from "../../figures/trace/settings.ts";
import { VIEWS } from "../../figures/trace/views.ts";
import { known, TraceFault } from "./fault.ts";
import type { TraceTag } from "./tags.ts";

export interface LineRange {
  from: number;
  to: number;
}

export interface FigureRequest {
  code?: string;
  example?: string;
  input?: string;
  /** As the slider counts. */
  step?: number;
  title?: string;
  isCard: boolean;
  /** The lines to stop at. */
  ranges?: LineRange[];
  settings: TraceSettings;
}

const NAMES = "code example input step title show lines views looks calls caption card".split(" ");
const LINE_CAPTION = /^caption-(\d+)$/;

function numberIn(name: string, text: string): number {
  if (/^[\s{]*[1-9][\d,]*[\s}]*$/.test(text)) return Number(text.replace(/\D/g, ""));
  throw new TraceFault({
    en: `${name} has "${text}". Write a whole number, from 1.`,
    ko: `${name} 값이 "${text}"입니다. 1 이상의 정수를 적으세요.`,
  });
}

const listIn = (text: string): string[] => text.split(/[,\s]+/).filter(Boolean);

function linesIn(text: string): LineRange[] {
  return listIn(text.replace(/\s*[-–~]\s*/g, "-")).map((range) => {
    const [from, to = from] = range.split("-").map((part) => numberIn("lines", part));
    return { from: Math.min(from, to), to: Math.max(from, to) };
  });
}

function pairsIn(name: string, text: string, example: string): [string, string][] {
  return text
    .split(",")
    .filter((pair) => pair.trim())
    .map((pair) => {
      const [, key, value] = /^\s*(\S.*?)\s*[:=]\s*(\S.*?)\s*$/.exec(pair) ?? [];
      if (!key)
        throw new TraceFault({
          en: `${name} has "${pair.trim()}". Write pairs, as in "${example}".`,
          ko: `${name} 값에 "${pair.trim()}" 부분이 있습니다. "${example}"처럼 짝을 지어 적으세요.`,
        });
      return [key, value];
    });
}

/** A word is the name of a look, and any other sign is drawn as it is. An array's name holds until the next. */
function looksIn(text: string): Record<string, Looks> {
  const looks = new Map<string, Looks>();
  let array = "*";
  for (const [key, sign] of pairsIn("looks", text, "board 1: wall, 2: red, 3: 🍅")) {
    const [, name = array, value] = /^(?:([^\s']+)\s+)?'?(.+?)'?$/.exec(key) as string[];
    const look = /^[a-z]{3,}$/i.test(sign)
      ? NAMED_LOOKS[known({ en: "look", ko: "모양" }, sign, Object.keys(NAMED_LOOKS))]
      : { name: sign, text: sign };
    array = name;
    looks.set(array, { ...looks.get(array), [value]: look });
  }
  return Object.fromEntries(looks);
}

export function requestOf({ attributes, isInline }: TraceTag): FigureRequest {
  if (isInline)
    throw new TraceFault({
      en: "other text shares its line. Give it a line of its own.",
      ko: "같은 줄에 다른 글이 있습니다. 한 줄에 따로 적으세요.",
    });
  const captions: Record<string, string> = {};
  for (const [name, value] of Object.entries(attributes)) {
    const line = LINE_CAPTION.exec(name)?.[1];
    if (!line) known({ en: "attribute", ko: "속성" }, name, NAMES);
    if (value === null)
      throw new TraceFault({
        en: `${name} is in braces. Write it in quotes.`,
        ko: `${name} 값이 중괄호 안에 있습니다. 따옴표 안에 적으세요.`,
      });
    if (line || name === "caption") captions[line ?? "*"] = value;
  }
  const given = attributes as Partial<Record<string, string>>;
  const { code, example, input, step, title, show, lines, views, looks, calls, card } = given;
  if (example !== undefined && input !== undefined) {
    throw new TraceFault({
      en: "it has both an example and an input. Remove one.",
      ko: "example과 input이 둘 다 있습니다. 하나를 지우세요.",
    });
  }
  const isOn = (name: string, value: string): boolean =>
    known({ en: `value of ${name}`, ko: `${name} 값` }, value || "true", ["true", "false"]) ===
    "true";
  const viewPairs = pairsIn("views", views ?? "", "edges: graph, dx: hidden");
  return {
    code,
    example,
    input: input?.replace(/\\([n\\])/g, (_, sign) => (sign === "n" ? "\n" : sign)),
    step: step === undefined ? undefined : numberIn("step", step),
    title,
    isCard: card !== undefined && isOn("card", card),
    ranges: lines ? linesIn(lines) : undefined,
    settings: {
      show: show ? listIn(show) : undefined,
      views: Object.fromEntries(
        viewPairs.map(([name, view]) => [name, known({ en: "view", ko: "보기" }, view, VIEWS)]),
      ),
      looks: looks ? looksIn(looks) : undefined,
      showsCalls: calls === undefined ? undefined : isOn("calls", calls),
      captions,
    },
  };
}
