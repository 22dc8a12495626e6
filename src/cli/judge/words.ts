import type { Language } from "../../core/text.ts";

interface Words {
  noJudge(slug: string): string;
  compiling: string;
  passedAll(total: number): string;
  passedSome(passed: number, total: number): string;
  limit(seconds: number): string;
  shrunk(found: number, shrunk: number): string;
  error: string;
  reason: string;
  ourLimit: string;
  nothing: string;
  wholeInput: string;
  openLink: string;
  repeat(seed: number): string;
}

/** What only the terminal says. The rest is in src/judge/words.ts. */
export const terminalWords: Record<Language, Words> = {
  en: {
    noJudge: (slug) =>
      `This problem has no judge: solvers/${slug}/problem.ts says "judge: false". Remove that line to judge programs, or use "puri solve" for the answer to an input.`,
    compiling: "Compiling",
    passedAll: (total) => `All ${total} tests passed.`,
    passedSome: (passed, total) => `${passed} of ${total} tests passed before one failed.`,
    limit: (seconds) => `The limit for this language on this machine is ${seconds} s.`,
    shrunk: (found, shrunk) => `shrunk from ${found} cells to ${shrunk}`,
    error: "Error",
    reason: "Reason",
    ourLimit: "This is a limit of Puri's own runtime, and your code may be right.",
    nothing: "(nothing)",
    wholeInput: "… (--json prints all of it)",
    openLink: "Open this input in the note",
    repeat: (seed) => `Repeat this run with --seed ${seed}.`,
  },
  ko: {
    noJudge: (slug) =>
      `이 문제는 채점하지 않습니다. solvers/${slug}/problem.ts에 "judge: false"가 있습니다. 채점하려면 그 줄을 지우고, 입력의 답만 보려면 "puri solve"를 쓰세요.`,
    compiling: "컴파일 중",
    passedAll: (total) => `테스트 ${total}개를 모두 통과했습니다.`,
    passedSome: (passed, total) => `테스트 ${total}개 중 ${passed}개를 통과한 뒤 실패했습니다.`,
    limit: (seconds) => `이 컴퓨터에서 이 언어의 제한 시간은 ${seconds}초입니다.`,
    shrunk: (found, shrunk) => `${found}칸에서 ${shrunk}칸으로 줄임`,
    error: "오류",
    reason: "이유",
    ourLimit: "Puri에 내장된 실행기의 한계라서 코드는 맞을 수도 있습니다.",
    nothing: "(없음)",
    wholeInput: "… (전체는 --json으로 볼 수 있습니다)",
    openLink: "노트에서 이 입력 열기",
    repeat: (seed) => `같은 테스트로 다시 채점하려면 --seed ${seed} 옵션을 붙이세요.`,
  },
};
