// Words that several checks share.
import type { Message } from "../core/messages.ts";
import { particle } from "../core/particle.ts";

/** The file that a claim is about, as the subject of its fault. */
export const IT: Message = { en: "It", ko: "이 프로그램" };

export const FIX_EITHER: Message = {
  en: "Fix the one that is wrong.",
  ko: "둘 중 틀린 쪽을 고치세요.",
};

/** `input` is a quoted case, here and in every other message. */
export const running = (code: string, input: string): Message => ({
  en: `Running ${code} on ${input}`,
  ko: `${code} 실행 중이었습니다. ${input}`,
});

export const generating = (label: string): Message => ({
  en: `Drawing ${label}.`,
  ko: `${particle(label, "을/를")} 만드는 중이었습니다.`,
});

/** A program that has been given an edit or a mistake, as the subject of a fault. */
export const itWith = (name: string): Message => ({
  en: `With "${name}" it`,
  ko: `"${name}" 적용 후 이 프로그램`,
});
