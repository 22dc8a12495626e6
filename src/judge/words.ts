import { counted, grouped, type Language } from "../core/text.ts";
import type { Outcome } from "../runtime/runner.ts";
import type { Caveats } from "./caveats.ts";
import type { Comparing } from "./compare.ts";
import { type Progress, tokensOf, type Verdict } from "./report.ts";

type Words = Record<Language, string>;

/** What the page and the terminal both say. */
export const verdictWords: Record<Verdict, Words> = {
  accepted: { en: "Accepted", ko: "맞았습니다" },
  "wrong-answer": { en: "Wrong answer", ko: "틀렸습니다" },
  "runtime-error": { en: "Runtime error", ko: "런타임 에러" },
  "compile-error": { en: "Compile error", ko: "컴파일 에러" },
  "time-limit": { en: "Time limit exceeded", ko: "시간 초과" },
  "output-limit": { en: "Output limit exceeded", ko: "출력 초과" },
  unsupported: { en: "Unsupported here", ko: "여기서는 채점할 수 없습니다" },
};

export const phaseWords: Record<Progress["phase"], Words> = {
  testing: { en: "Testing", ko: "채점 중" },
  shrinking: { en: "Shrinking the failing input", ko: "반례를 줄이는 중" },
  diagnosing: { en: "Comparing with known mistakes", ko: "알려진 실수와 비교하는 중" },
  advising: { en: "Looking for a pattern", ko: "실패의 공통점을 찾는 중" },
};

const LONGEST_QUOTE = 40;

/** A piece of an output, set as code. */
export function code(value: unknown): string {
  const text = String(value).replaceAll("`", "'");
  return `\`${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}\``;
}

export const comparisonWords = {
  unreadable: {
    en: "The output is not in the form that the problem asks for.",
    ko: "출력이 문제에서 요구하는 형식이 아닙니다.",
  },
  oneOfMany: {
    en: "The expected output is only one of many right ones.",
    ko: "정답은 여러 가지일 수 있고, 여기 보인 것은 그중 하나입니다.",
  },
  within: (tolerance: number): Words => ({
    en: `A decimal may be off by ${code(tolerance)}, absolutely or relatively.`,
    ko: `실수는 절대 오차나 상대 오차가 ${code(tolerance)} 이하이면 정답입니다.`,
  }),
  differs(line: number, value: number | undefined, right: string, printed?: string): Words {
    const en = `line ${grouped(line)}${value ? `, value ${grouped(value)}` : ""}`;
    const ko = `${grouped(line)}번째 줄${value ? `의 ${grouped(value)}번째 값` : ""}`;
    return printed === undefined
      ? {
          en: `Your output ends too soon: ${en} should be ${code(right)}.`,
          ko: `출력이 일찍 끝났습니다. 빠진 곳은 ${ko}부터이고, 그 정답은 ${code(right)}입니다.`,
        }
      : {
          en: `The first difference is at ${en}: it should be ${code(right)}, and yours is ${code(printed)}.`,
          ko: `${ko}에서 처음 달라집니다. 정답은 ${code(right)}, 내 출력은 ${code(printed)}입니다.`,
        };
  },
  goesOn: (line: number, printed: string): Words => ({
    en: `The answer ends at line ${grouped(line)}, but your output goes on with ${code(printed)}.`,
    ko: `정답은 ${grouped(line)}번째 줄에서 끝나는데 출력이 더 있습니다. 남는 첫 값은 ${code(printed)}입니다.`,
  }),
  fromLine: (label: Words, line: number): Words => ({
    en: `${label.en}, from line ${grouped(line)}`,
    ko: `${label.ko} (${grouped(line)}번째 줄부터)`,
  }),
};

/** What a reader must know to compare an output with the expected one by eye. */
export function leewayOf({ checker, tolerance }: Comparing): Words | undefined {
  if (checker) return comparisonWords.oneOfMany;
  return tolerance === undefined ? undefined : comparisonWords.within(tolerance);
}

export const caveatWords = {
  withinGuess: {
    en: "This note's limits are guessed from the samples, so nothing larger was tested. The program may still be wrong or too slow on the real problem.",
    ko: "이 노트의 제한은 예제에서 추측한 것이라, 그보다 큰 입력은 테스트하지 않았습니다. 원래 문제에서는 틀리거나 시간을 초과할 수 있습니다.",
  },
  mayBeIllegal: {
    en: "This input may not be legal: it was generated within limits that are guesses from the samples. Check it against the problem's statement.",
    ko: "문제의 조건에 맞지 않는 입력일 수 있습니다. 예제에서 추측한 제한으로 만든 입력이니, 문제의 조건과 대조해 보세요.",
  },
  someMayBeIllegal: {
    en: "Generated inputs may not be legal, since the limits are guesses from the samples.",
    ko: "제한을 예제에서 추측했기 때문에, 생성한 입력은 문제의 조건에 맞지 않을 수 있습니다.",
  },
  failedSample: (number: number): Words => ({
    en: `The program also fails sample ${number}, so it is wrong in any case.`,
    ko: `예제 ${number}에서도 실패하므로 코드가 틀린 것은 분명합니다.`,
  }),
  skipped: (count: number): Words => ({
    en: `Skipped: ${counted(count, "input")} for which the reference program gave no answer.`,
    ko: `기준 프로그램이 답을 내지 못한 입력 ${grouped(count)}개는 건너뛰었습니다.`,
  }),
  samplesOnly: {
    en: "The judge has only the samples for this problem: its input is plain text, so no test can be generated.",
    ko: "이 문제는 예제로만 채점합니다. 입력 형식이 정해져 있지 않아 테스트를 만들 수 없습니다.",
  },
};

export function caveatsOf(caveats: Caveats): Words[] {
  const { withinGuess, mayBeIllegal, failedSample, skipped, samplesOnly } = caveats;
  return [
    withinGuess && caveatWords.withinGuess,
    mayBeIllegal && caveatWords.mayBeIllegal,
    failedSample && caveatWords.failedSample(failedSample),
    skipped && caveatWords.skipped(skipped),
    samplesOnly && caveatWords.samplesOnly,
  ].flatMap((words) => words || []);
}

/** What a reader is told of a run of the reference that gave no answer. */
export function noAnswer(file: string, { status, fault, output }: Outcome, limitMs: number): Words {
  const { message = "", line } = fault ?? {};
  const [cause] = message.split("\n");
  const place = line ? `${file}:${line}` : file;
  if (status === "finished") {
    return output.trim()
      ? {
          en: `${file} prints NaN or undefined for this input, which may break a rule of the problem.`,
          ko: `이 입력에서는 ${file}의 출력에 NaN이나 undefined가 있습니다. 문제의 조건에 맞지 않는 입력일 수 있습니다.`,
        }
      : {
          en: `${file} prints nothing for this input.`,
          ko: `이 입력에서는 ${file}의 출력이 없습니다.`,
        };
  }
  if (status === "time-limit") {
    return {
      en: `The reference program ${file} was stopped after ${seconds(limitMs)} s. It may never end on this input, or the input may be too large.`,
      ko: `기준 프로그램 ${file} 실행을 ${seconds(limitMs)}초 만에 중지했습니다. 이 입력에서는 끝나지 않거나, 입력이 너무 클 수 있습니다.`,
    };
  }
  if (status === "output-limit") {
    return {
      en: `The reference program ${file} printed too much on this input, and was stopped.`,
      ko: `이 입력에서는 출력이 너무 많아 기준 프로그램 ${file} 실행을 중지했습니다.`,
    };
  }
  if (status === "runtime-error") {
    return {
      en: `The reference program ${place} crashed on this input, which may break a rule of the problem.\n${cause}`,
      ko: `기준 프로그램 ${place}에서 오류가 났습니다. 문제의 조건에 맞지 않는 입력일 수 있습니다.\n${cause}`,
    };
  }
  return {
    en: `The reference program ${place} could not be run.\n${cause}`,
    ko: `기준 프로그램 ${place} 실행에 실패했습니다.\n${cause}`,
  };
}

export const reportWords = {
  input: { en: "Failing input", ko: "반례" },
  expected: { en: "Expected", ko: "정답" },
  actual: { en: "Your output", ko: "내 출력" },
  wrong: { en: "Wrong", ko: "오답" },
  likely: { en: "Likely mistake", ko: "의심되는 실수" },
  advice: { en: "What the runs show", ko: "실행해 보니" },
  warning: { en: "Warning", ko: "주의" },
  hint: { en: "Likely cause", ko: "의심되는 원인" },
  passing: { en: "Nearest passing input", ko: "통과하는 가장 가까운 입력" },
  section: { en: "In the note", ko: "노트에서 보기" },
  unofficial: {
    en: "These tests are unofficial: they are not the original judge's.",
    ko: "비공식 테스트입니다. 원래 채점 사이트의 데이터와는 다릅니다.",
  },
} satisfies Record<string, Words>;

const seconds = (ms: number): number =>
  Math.max(0.01, Number((ms / 1000).toFixed(ms < 1000 ? 2 : 1)));

export const reportPhrases = {
  slowest: (ms: number, limitMs: number): Words => ({
    en: `The slowest run took ${seconds(ms)} s of the ${seconds(limitMs)} s allowed.`,
    ko: `가장 느린 실행은 제한 시간 ${seconds(limitMs)}초 중 ${seconds(ms)}초를 썼습니다.`,
  }),
  overdue: (waitMs: number, limitMs: number): Words => ({
    en: `One run has taken over ${seconds(waitMs)} s, so a loop may never end. This runner can be slower than a judge's, so it waits for up to ${seconds(limitMs)} s.`,
    ko: `실행 하나가 ${seconds(waitMs)}초를 넘겼습니다. 끝나지 않는 반복문이 있을 수 있습니다. 이 실행기는 채점 서버보다 느릴 수 있어서 ${seconds(limitMs)}초까지 기다립니다.`,
  }),
  unexplained: (knownMistakes: number): Words =>
    knownMistakes > 0
      ? {
          en: "It is none of the known mistakes. Trace this input by hand, or in the note's figures.",
          ko: "알려진 실수 중에는 없습니다. 이 입력을 손으로, 또는 노트의 그림으로 따라가 보세요.",
        }
      : {
          en: "Trace this input by hand, and see where your program does something else.",
          ko: "이 입력을 손으로 따라가며, 코드가 어디서 다르게 동작하는지 보세요.",
        },
  rightThere: (expected: string): Words => {
    const answer = tokensOf(expected).join(" ").slice(0, 80);
    const en = answer ? `\`${answer}\`` : "nothing";
    const ko = answer ? `출력은 \`${answer}\`이고` : "아무것도 출력하지 않으며, 그것이";
    return {
      en: `There it prints ${en}, which is right. Trace both, and see where they diverge.`,
      ko: `이때 ${ko} 정답입니다. 두 입력을 따라가며 어디서 갈라지는지 보세요.`,
    };
  },
};
