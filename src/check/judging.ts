import type { Message } from "../core/messages.ts";
import { localized } from "../core/messages.ts";
import { quoted } from "../core/quoted.ts";
import { say, type Text } from "../core/text.ts";
import { trimLines } from "../judge/compare.ts";
import { isInexact, rightAnswer, writtenCases } from "./answers.ts";
import { type Check, type Claim, refuse } from "./check.ts";
import { guarded } from "./guard.ts";
import { type Case, quote, randomCases, readable, samplesOf } from "./inputs.ts";
import { answered } from "./runs.ts";
import type { SolverFolder } from "./solver-folder.ts";

/** The limits past 2^53 that are written as numbers, anywhere in a format's parts. */
function inexactLimits(value: unknown, owner: string): string[] {
  if (typeof value !== "object" || value === null) return [];
  const name = "name" in value && typeof value.name === "string" ? value.name : owner;
  return Object.entries(value).flatMap(([key, inner]) =>
    (key === "min" || key === "max") && isInexact(inner)
      ? localized({
          en: `The ${key} of "${name}" is ${inner}, which is past 2^53, where a number loses digits.`,
          ko: `"${name}"의 ${key} 값이 ${inner}입니다. number는 2^53을 넘으면 끝자리가 틀어집니다.`,
        })
      : inexactLimits(inner, key === "cells" ? name : key),
  );
}

async function verifyChecker(folder: SolverFolder): Promise<void> {
  const { problem, languages } = folder;
  const ask = (given: Case, output: string): Text | undefined =>
    guarded(
      {
        en: `Running the checker with the output ${quoted(output)} on ${quote(given)}`,
        ko: `checker에 ${quoted(output)} 출력을 넘겨 실행하는 중이었습니다. ${quote(given)}`,
      },
      () => problem.checker?.(given.input, trimLines(output), rightAnswer(folder, given)),
    );
  const accept = (given: Case, output: string, whose: Message): void => {
    const reason = ask(given, output);
    if (!reason) return;
    const returned = localized(reason) || reason;
    throw new Error(
      localized({
        en: `It refuses ${whose.en}, ${quoted(output)}, on ${quote(given)}\nIt returned: ${returned}\nReturn nothing for a right output.`,
        ko: `checker가 ${whose.ko}(${quoted(output)})을 틀렸다고 판정합니다. ${quote(given)}\nchecker의 반환값: ${returned}\n맞는 출력에는 아무것도 반환하지 마세요.`,
      }),
    );
  };
  const legal = [...writtenCases(folder, 1), ...randomCases(problem, 24, 3)].filter(
    ({ warning }) => !warning,
  );
  for (const given of await answered(folder, legal))
    accept(given, rightAnswer(folder, given), {
      en: "the reference's output",
      ko: "기준 풀이의 출력",
    });
  for (const [at, sample] of samplesOf(problem).entries()) {
    for (const given of readable(problem, [sample])) {
      accept(given, problem.samples[at].output, { en: "the sample's output", ko: "예제의 출력" });
      if (!rightAnswer(folder, given)) continue;
      const reason = ask(given, "");
      if (!reason || !say(reason, "en")) {
        throw new Error(
          localized({
            en: `It gives no reason against an empty output on ${quote(given)}\nReturn a text that says why an output is wrong.`,
            ko: `checker가 빈 출력에도 틀린 이유를 내놓지 않습니다. ${quote(given)}\n출력이 왜 틀렸는지 설명하는 문구를 반환하세요.`,
          }),
        );
      }
      const missing = typeof reason === "object" && languages.find((each) => !reason[each]);
      if (missing)
        throw new Error(
          localized({
            en: `Its reason "${say(reason, "en")}" has no "${missing}". Add it.`,
            ko: `checker가 반환한 "${say(reason, "ko")}" 문구에 "${missing}" 번역이 없습니다. 번역을 추가하세요.`,
          }),
        );
    }
  }
}

/** What the judge compares with must be exact, and its way of comparing must be sound. */
export const judgingIsSound: Check = (folder) => {
  const { format, tolerance, checker } = folder.problem;
  const file = `${folder.path}/problem.ts`;
  const claims: Claim[] = [];
  const fail = (name: Message, faults: string[], fix?: Message): void => {
    if (faults.length > 0) claims.push({ file, name, verify: () => refuse(faults, fix) });
  };
  fail(
    { en: "has exact limits", ko: "범위가 정확한 수로 적혀 있는지" },
    inexactLimits(format.parts, ""),
    {
      en: "Declare it as long({ min: 1n, max: 10n ** 18n }), which gives the solver a bigint.",
      ko: "long({ min: 1n, max: 10n ** 18n }) 꼴로 선언하세요. 그러면 솔버가 bigint로 받습니다.",
    },
  );
  if (tolerance !== undefined) {
    const isSmall = typeof tolerance === "number" && tolerance >= 0 && tolerance < 1;
    fail({ en: "has a tolerance", ko: "허용 오차가 올바른지" }, [
      ...(isSmall
        ? []
        : [
            localized({
              en: `It cannot be ${tolerance}. Write a number below 1, as in tolerance: 1e-6.`,
              ko: `tolerance에는 ${tolerance} 값을 쓸 수 없습니다. 1보다 작은 수를 적으세요. 예: tolerance: 1e-6`,
            }),
          ]),
      ...(checker
        ? [
            localized({
              en: "The checker alone decides. Remove the tolerance, and apply it there.",
              ko: "checker가 있으면 checker 혼자 판정합니다. tolerance를 지우고 오차는 checker 안에서 처리하세요.",
            }),
          ]
        : []),
    ]);
  }
  if (checker) {
    const name = {
      en: "has a checker that tells right outputs from wrong",
      ko: "checker가 맞는 출력과 틀린 출력을 가려내는지",
    };
    claims.push({ file, name, verify: () => verifyChecker(folder) });
  }
  return claims;
};
