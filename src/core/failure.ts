import { localized } from "./messages.ts";
import { didYouMean, suggest } from "./suggest.ts";

/** A fault that the user can fix. Its message is printed with no stack trace. */
export class Failure extends Error {
  exitCode: number;
  constructor(message: string, exitCode = 2) {
    super(message);
    this.exitCode = exitCode;
  }
}

const KOREAN_KINDS = {
  command: "명령은",
  language: "언어는",
  option: "옵션은",
  problem: "문제는",
  runtime: "실행기는",
};

/** Names the nearest choice, or all of them when none is near. */
export function unknown(
  kind: keyof typeof KOREAN_KINDS,
  word: string,
  choices: readonly string[],
): Failure {
  const near = suggest(word, choices);
  const all = choices.join(", ");
  const fix = localized(
    near ? didYouMean(near) : { en: `Use one of: ${all}.`, ko: `다음 중 하나를 쓰세요: ${all}.` },
  );
  const name = JSON.stringify(word.slice(0, 60));
  return new Failure(
    localized({
      en: `There is no ${kind} ${name}. ${fix}`,
      ko: `${name} ${KOREAN_KINDS[kind]} 없습니다. ${fix}`,
    }),
  );
}
