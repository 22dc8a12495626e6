import { styleText } from "node:util";
import type { Mistake } from "../../core/problem.ts";
import { type Language, say, sentences, type Text } from "../../core/text.ts";
import type { Report } from "../../judge/report.ts";
import {
  caveatsOf,
  comparisonWords,
  reportPhrases,
  reportWords,
  verdictWords,
} from "../../judge/words.ts";
import type { Fault } from "../../runtime/runner.ts";
import type { ProgramFile } from "../program-file.ts";
import { terminalWords } from "./words.ts";

export interface ReportContext {
  language: Language;
  mistakes: readonly Mistake[];
  file?: ProgramFile;
  link?: string;
  /** How a right output may differ from the expected one. */
  leeway?: Text;
}

const INPUT_LINES = 40;
const OUTPUT_LINES = 12;
const FAULT_LINES = 24;
const LONGEST_LINE = 400;

/** Control characters are spelled out, so that a program cannot drive the terminal. */
export function asText(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, (char) => {
      const code = char.charCodeAt(0).toString(16);
      return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
    });
}

function cut(text: string, most: number, ending = "…"): string {
  const lines = asText(text.trimEnd())
    .split("\n")
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line));
  return (lines.length > most ? [...lines.slice(0, most), ending] : lines).join("\n");
}

const section = (title: string, body: string): string =>
  `${styleText("bold", title)}\n${body.replace(/^(?=.)/gm, "  ")}`;

export function showFault(
  { message, line }: Fault,
  { file, language }: ReportContext,
  isOurs = false,
): string {
  const said = file ? message.replaceAll(file.real, () => file.typed) : message;
  const place = file && line ? ` (${asText(file.typed)}:${line})` : "";
  const code = line && file?.source.split("\n")[line - 1]?.trim();
  const quoted = code && !said.includes(code) ? `${line} | ${code}\n` : "";
  const { error, reason } = terminalWords[language];
  return section((isOurs ? reason : error) + place, cut(quoted + said, FAULT_LINES));
}

function showAdvice({ verdict, advice, passing }: Report, language: Language): string[] {
  const title = reportWords[verdict === "accepted" ? "warning" : "advice"][language];
  const parts = advice.map(({ finding, fix, section: heading }) => {
    const lines = [finding, fix].map((text) => say(text, language));
    if (heading) lines.push(`${reportWords.section[language]}: ${say(heading, language)}`);
    return section(title, asText(lines.join("\n")));
  });
  if (!passing) return parts;
  const heading = `${reportWords.passing[language]} (${say(passing.change, language)})`;
  const answer = reportPhrases.rightThere(passing.expected)[language];
  return [...parts, section(heading, `${cut(passing.input, INPUT_LINES)}\n${answer}`)];
}

/** A report as the terminal shows it. */
export function showReport(report: Report, context: ReportContext): string {
  const { verdict, input, excerpt, fault, cells, passed, total } = report;
  const { expected, actual } = excerpt ?? report;
  const { language, mistakes, link } = context;
  const words = terminalWords[language];
  const isAccepted = verdict === "accepted";
  const isOurs = verdict === "unsupported";
  const colour = isAccepted ? "green" : isOurs ? "yellow" : "red";

  const head = [styleText(["bold", colour], verdictWords[verdict][language])];
  if (isAccepted) head.push(words.passedAll(total));
  else if (isOurs) head.push(words.ourLimit);
  else if (verdict !== "compile-error") head.push(words.passedSome(passed, total));
  if (report.slowestMs !== undefined)
    head.push(reportPhrases.slowest(report.slowestMs, report.limitMs)[language]);
  if (verdict === "time-limit") head.push(words.limit(report.limitMs / 1000));
  const parts = [head.join("\n")];

  if (input !== null && !isOurs) {
    const by =
      cells && cells.shrunk < cells.found ? ` (${words.shrunk(cells.found, cells.shrunk)})` : "";
    const title = (name: "expected" | "actual"): string =>
      (excerpt ? comparisonWords.fromLine(reportWords[name], excerpt.line) : reportWords[name])[
        language
      ];
    parts.push(
      section(reportWords.input[language] + by, cut(input, INPUT_LINES, words.wholeInput)),
      section(title("expected"), cut(expected ?? "", OUTPUT_LINES)),
      section(title("actual"), cut(actual || words.nothing, OUTPUT_LINES)),
    );
    const why = say(sentences(report.reason, context.leeway), language);
    if (why) parts.push(cut(why, OUTPUT_LINES));
  }
  const caveats = caveatsOf(report).map((caveat) => caveat[language]);
  if (caveats.length > 0) parts.push(styleText("yellow", caveats.join("\n")));
  if (fault) parts.push(showFault(fault, context, isOurs));

  if (report.hint) {
    const { text, line } = report.hint;
    const place = line && context.file ? ` (${asText(context.file.typed)}:${line})` : "";
    const title = reportWords[isAccepted ? "warning" : "hint"][language];
    parts.push(section(title + place, asText(say(text, language))));
  }
  const mistake = mistakes.find(({ id }) => id === report.mistake);
  if (mistake) {
    const title = `${reportWords.likely[language]}: ${say(mistake.name, language)}`;
    parts.push(section(title, say(mistake.hint, language)));
  } else if (verdict === "wrong-answer" && !report.hint && report.advice.length === 0) {
    parts.push(reportPhrases.unexplained(mistakes.length)[language]);
  }
  parts.push(...showAdvice(report, language));
  if (link && !isOurs) parts.push(section(words.openLink, link));

  if (verdict !== "compile-error" && !report.samplesOnly) {
    parts.push(`${reportWords.unofficial[language]}\n${words.repeat(report.seed)}`);
  }
  return parts.join("\n\n");
}
