// How a process ended, in words.
import { localized, type Message } from "../../core/messages.ts";

const SIGNAL_NAMES: Record<string, Message> = {
  SIGSEGV: { en: "Segmentation fault", ko: "잘못된 메모리 접근" },
  SIGBUS: { en: "Bus error", ko: "버스 오류" },
  SIGFPE: { en: "Arithmetic error", ko: "산술 오류" },
  SIGABRT: { en: "Aborted", ko: "비정상 종료" },
  SIGILL: { en: "Illegal instruction", ko: "잘못된 명령어" },
  SIGKILL: { en: "Killed", ko: "강제 종료" },
};

export const describeSignal = (signal: string): string =>
  `${localized(SIGNAL_NAMES[signal] ?? { en: "Signal", ko: "시그널" })} (${signal})`;

export const describeExit = (code: number | undefined): string =>
  localized({ en: `exit ${code}`, ko: `종료 코드 ${code}` });
