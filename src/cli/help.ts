import { localized, type Message, messageLanguage } from "../core/messages.ts";
import { type Command, commands } from "./command.ts";

type Line = [term: string, help: Message];

const WORDS = {
  usage: { en: "Usage", ko: "사용법" },
  commands: { en: "Commands", ko: "명령" },
  operands: { en: "Arguments", ko: "인자" },
  options: { en: "Options", ko: "옵션" },
};

const KOREAN_PLACEHOLDERS: Record<string, string> = {
  command: "명령",
  dir: "폴더",
  file: "파일",
  N: "번호",
  number: "숫자",
  options: "옵션",
  path: "경로",
  problem: "문제",
  slug: "이름",
  text: "내용",
};

/** Translates what stands for the user's own words, as in "<file>" and "[options]". */
export function placeholders(line: string): string {
  const ko = line.replace(/(?<=[<[])\w+(?=[>\]])/g, (name) => KOREAN_PLACEHOLDERS[name] ?? name);
  return localized({ en: line, ko });
}

/** A terminal gives each Hangul syllable two columns. */
const widthOf = (text: string): number => text.replace(/[가-힣]/g, "..").length;

function section(title: Message, lines: Line[]): string {
  const terms = lines.map(([term]) => placeholders(term));
  const width = Math.max(...terms.map(widthOf));
  const rows = terms.map(
    (term, at) => `  ${term}${" ".repeat(width - widthOf(term))}  ${localized(lines[at][1])}`,
  );
  return [`${localized(title)}:`, ...rows].join("\n");
}

/** One or more ways to call Puri, each under the first. */
export function usageOf(...forms: string[]): string {
  const heading = `${localized(WORDS.usage)}: `;
  const lines = forms.map((form) => `puri ${placeholders(form)}`);
  return heading + lines.join(`\n${" ".repeat(widthOf(heading))}`);
}

const HELP: Line = ["-h, --help", { en: "Show this help", ko: "이 도움말을 보여 줍니다" }];
const VERSION: Line = ["-v, --version", { en: "Show the version", ko: "버전을 보여 줍니다" }];

export function overallHelp(): string {
  return [
    usageOf("<command> [options]"),
    section(
      WORDS.commands,
      Object.entries(commands).map(([name, { summary }]) => [name, summary]),
    ),
    section(WORDS.options, [HELP, VERSION]),
    localized({
      en: 'Run "puri <command> --help" for more about a command.',
      ko: '명령마다 자세한 설명은 "puri <명령> --help"로 확인하세요.',
    }),
  ].join("\n\n");
}

export function usage(name: string, command: Command): string {
  return usageOf([name, ...Object.keys(command.operands), "[options]"].join(" "));
}

export function commandHelp(name: string, command: Command): string {
  const operands = Object.entries(command.operands);
  const options = Object.entries(command.options).map(
    ([option, { value, help }]): Line => [`--${option}${value ? ` <${value}>` : ""}`, help],
  );
  return [
    usage(name, command),
    `${localized(commands[name].summary)}.`,
    ...(operands.length ? [section(WORDS.operands, operands)] : []),
    section(WORDS.options, [...options, HELP]),
    command.details[messageLanguage()].join("\n"),
  ].join("\n\n");
}
