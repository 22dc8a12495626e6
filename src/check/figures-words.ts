// What is said of a folder's figures and values.
import type { OptionValues } from "../core/figure.ts";
import type { Message } from "../core/messages.ts";
import type { Language } from "../core/text.ts";

export const words = {
  noFrames: (length: number): Message => ({
    en: `Its length is ${length}. Give it at least one frame.`,
    ko: `length 값이 ${length}입니다. 프레임이 하나 이상 있게 하세요.`,
  }),
  wrongKeyFrame: (keyFrame: number, last: number): Message => ({
    en: `"keyFrame" is ${keyFrame}. Choose a step from 0 to ${last}.`,
    ko: `"keyFrame" 값이 ${keyFrame}입니다. 0부터 ${last}까지의 단계 중에서 고르세요.`,
  }),
  unknownStep: (step: string): Message => ({
    en: `No code has the step "${step}". Name one that a step(…) call reports.`,
    ko: `어느 코드에도 "${step}" 단계가 없습니다. step(…) 호출에 쓴 이름을 적으세요.`,
  }),
  unlistedAnswer: (answer: string): Message => ({
    en: `The quiz's answer is "${answer}". Add it to the choices.`,
    ko: `퀴즈의 정답이 "${answer}"인데 선택지에 없습니다. choices에 추가하세요.`,
  }),
  strayJump: {
    en: "A jump leads outside the timeline. Return nothing after the last one.",
    ko: "점프가 타임라인 밖을 가리킵니다. 마지막 점프 뒤에는 아무것도 반환하지 마세요.",
  },
  atStep: (step: number, fault: string): Message => ({
    en: `Step ${step}: ${fault}`,
    ko: `${step}번 단계: ${fault}`,
  }),
  drawing(chosen: OptionValues, input: string): Message {
    const settings = Object.entries(chosen).map(([name, value]) => `${name} = ${value}`);
    return {
      en: `Drawing it${settings.map((each) => ` with ${each}`).join("")} on ${input}`,
      ko: `${settings.length > 0 ? `${settings.join(", ")} 옵션으로 ` : ""}그림을 그리는 중이었습니다. ${input}`,
    };
  },
  afterAction: (action: string, fault: string): Message => ({
    en: `After the action ${action}: ${fault}`,
    ko: `${action} 동작을 한 뒤: ${fault}`,
  }),
  changedInput: {
    en: "It changed its input, which other figures share. Copy it before writing to it.",
    ko: "다른 그림도 함께 쓰는 입력을 이 그림이 바꿨습니다. 값을 쓰기 전에 입력을 복사하세요.",
  },
  inputOfChoice: (choice: string | number): Message => ({
    en: `the input of the choice "${choice}"`,
    ko: `"${choice}" 선택지의 입력`,
  }),
  noFigure: {
    en: "It is no figure. Write defineFigure(problem, { title, timeline }).",
    ko: "이 값은 그림이 아닙니다. defineFigure(problem, { title, timeline }) 꼴로 적으세요.",
  },
  fixPresets: { en: "Fix the figure's own presets.", ko: "이 그림에 따로 정한 프리셋을 고치세요." },
  unknownPreset: (id: string, ids: string[]): Message => ({
    en: `opensOn is "${id}", which is no preset. Use one of ${ids.join(", ")}.`,
    ko: `opensOn에 적힌 "${id}" 프리셋이 없습니다. 다음 중 하나를 쓰세요: ${ids.join(", ")}.`,
  }),
  computing: (name: string, input: string): Message => ({
    en: `Computing the value "${name}" on ${input}`,
    ko: `"${name}" 값을 계산하는 중이었습니다. ${input}`,
  }),
  value: { en: "It", ko: "반환값" },
  noText: (value: unknown): Message => ({
    en: `It is ${value}. Return a text.`,
    ko: `반환값이 ${value}입니다. 문자열이나 { en, ko } 꼴의 문구를 반환하세요.`,
  }),
  figureClaim: (name: string, languages: readonly Language[]): Message => ({
    en: `draws "${name}" on every preset, in ${languages.join(" and ")}`,
    ko: `"${name}" 그림이 모든 프리셋에서 사이트의 언어(${languages.join(", ")})로 그려지는지`,
  }),
  valuesClaim: { en: "has its values on every preset", ko: "모든 프리셋에서 값이 계산되는지" },
};
