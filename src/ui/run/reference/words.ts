import type { Text } from "../../../core/text.ts";

export const words = {
  loading(name: string, fraction: number): Text {
    const percent = Math.floor((fraction || 0) * 100);
    return percent < 100
      ? { en: `Loading ${name}… ${percent}%`, ko: `${name} 불러오는 중… ${percent}%` }
      : { en: `Starting ${name}…`, ko: `${name} 시작하는 중…` };
  },
  overdue: (file: string): Text => ({
    en: `${file} is still running. It may never end on this input.`,
    ko: `${file} 실행이 아직 끝나지 않았습니다. 이 입력에서는 끝나지 않을 수도 있습니다.`,
  }),
  notLoaded: (name: string): Text => ({
    en: `${name} could not be downloaded. Check your connection, and change the input to try again.`,
    ko: `${name} 실행기를 내려받지 못했습니다. 연결을 확인하고 입력을 바꾸면 다시 시도합니다.`,
  }),
  notStarted: (name: string): Text => ({
    en: `This browser did not start ${name}. Close other tabs, and change the input to try again.`,
    ko: `브라우저가 ${name} 실행기를 시작하지 못했습니다. 다른 탭을 닫고 입력을 바꾸면 다시 시도합니다.`,
  }),
  mayBeLegal: {
    en: "This note's limits were guessed from the samples, so the problem may allow this input.",
    ko: "이 노트의 제한은 예제에서 추측한 것이라, 원래 문제에서는 가능한 입력일 수도 있습니다.",
  },
  printsAnyway: (file: string): Text => ({
    en: `The answer above is what ${file} prints for it.`,
    ko: `위의 답은 이 입력으로 ${file} 프로그램을 실행한 결과입니다.`,
  }),
  earlierInput: { en: "An earlier input", ko: "이전 입력" },
  held: {
    en: "The run on the present input is long, and recording it may pause the page.",
    ko: "지금 입력은 실행이 길어서, 기록하는 동안 페이지가 잠시 멈출 수 있습니다.",
  },
  stepAnyway: { en: "Step through it anyway", ko: "그래도 한 단계씩 보기" },
  tryAgain: { en: "Try again", ko: "다시 시도" },
};
