import type { Message } from "../core/messages.ts";
import type { Language } from "../core/text.ts";

interface Option {
  /** What help calls its value. Left out, the option is a switch. */
  value?: string;
  help: Message;
}

/** The default export of a file in `commands/`. Its help and its argument checks come from this. */
export interface Command {
  /** In order: `<name>` must be given, and `[name]` may be. Each has its line of help. */
  operands: Record<string, Message>;
  options: Record<string, Option>;
  /** The lines under the options. */
  details: Record<Language, string[]>;
  /** Resolves to the exit code. Throws a `Failure` for what the user can fix. */
  run(
    operands: string[],
    options: Record<string, string | true | undefined>,
    repeated?: Record<string, string[]>,
  ): Promise<number>;
}

export interface CommandEntry {
  summary: Message;
  load(): Promise<{ default: Command }>;
}

/** Every command. Each is loaded only when it is used, so one's imports never slow another. */
export const commands: Record<string, CommandEntry> = {
  init: {
    summary: { en: "Create a site of your own", ko: "내 사이트를 만듭니다" },
    load: () => import("./commands/init.ts"),
  },
  upgrade: {
    summary: {
      en: "Give a site this engine, and keep its notes",
      ko: "노트는 그대로 두고 사이트의 엔진을 이 버전으로 바꿉니다",
    },
    load: () => import("./commands/upgrade.ts"),
  },
  new: {
    summary: {
      en: "Start a note from your accepted program, or from a small example",
      ko: "내 정답 코드나 작은 예시로 노트를 시작합니다",
    },
    load: () => import("./commands/new.ts"),
  },
  check: {
    summary: {
      en: "Check that solvers, programs, figures and notes agree",
      ko: "솔버, 프로그램, 그림, 노트가 서로 맞는지 검사합니다",
    },
    load: () => import("./commands/check.ts"),
  },
  import: {
    summary: {
      en: "Bring in notes from an old blog, a vault or BaekjoonHub",
      ko: "예전 블로그, Obsidian 보관함, 백준허브의 글을 가져옵니다",
    },
    load: () => import("./commands/import.ts"),
  },
  judge: {
    summary: {
      en: "Test your program, and find a small input that it gets wrong",
      ko: "내 프로그램을 채점하고 작은 반례를 찾습니다",
    },
    load: () => import("./commands/judge.ts"),
  },
  run: {
    summary: { en: "Run a program on standard input", ko: "표준 입력으로 프로그램을 실행합니다" },
    load: () => import("./commands/run.ts"),
  },
  solve: {
    summary: { en: "Print the answer for an input", ko: "입력의 답을 출력합니다" },
    load: () => import("./commands/solve.ts"),
  },
};
