import { localized } from "../core/messages.ts";
import type { Mistake } from "../core/problem.ts";
import { quoted } from "../core/quoted.ts";
import { listedAs, listedLanguages } from "../languages/registry.ts";
import { answerOf, rightAnswer, unlessRight } from "./answers.ts";
import { type Check, refuse } from "./check.ts";
import { guarded } from "./guard.ts";
import { type Case, mistakeInputsOf, quote, randomCases, read, readable } from "./inputs.ts";
import { illegal, repeated } from "./legal.ts";
import { answered } from "./runs.ts";
import type { SolverFolder } from "./solver-folder.ts";
import { running } from "./words.ts";

/** The mistake's own input and some small random ones, leaving out those on which languages differ. */
export function predictedCases({ problem }: SolverFolder, mistake: Mistake, count: number): Case[] {
  const own = readable(problem, mistakeInputsOf({ mistakes: [mistake] }));
  return [...own, ...randomCases(problem, count, 2)].filter((each) =>
    guarded(
      {
        en: `Running "predicts" of "${mistake.id}" on ${quote(each)}`,
        ko: `"${mistake.id}" 실수의 "predicts" 실행 중이었습니다. ${quote(each)}`,
      },
      () => mistake.predicts?.(each.input) ?? true,
    ),
  );
}

async function verify(folder: SolverFolder, mistakes: Mistake[], at: number): Promise<void> {
  const { problem } = folder;
  const mistake = mistakes[at];
  const { id } = mistake;
  const keys = ["id", "name", "hint", "input", "solve"] as const;
  refuse(
    keys.flatMap((key) =>
      mistake[key]
        ? []
        : localized({
            en: `Mistake ${at + 1} has no ${key}. Add it.`,
            ko: `${at + 1}번째 실수에 ${key} 항목이 없습니다. 추가하세요.`,
          }),
    ),
  );
  const isListed = at < folder.mistakes.length;
  if (isListed && !mistake.replaces && !folder.sources.edits.has(id)) {
    throw new Error(
      localized({
        en: `"${id}" has no wrong code. Add "=== ${id}" and its lines to mistakes.diff.`,
        ko: `"${id}" 실수의 틀린 코드가 없습니다. mistakes.diff에 "=== ${id}" 줄과 바뀌는 줄들을 추가하세요.`,
      }),
    );
  }
  const extensions = listedLanguages.map(({ listing }) => listing.extension);
  const unlisted = (mistake.languages ?? []).filter((each) => !listedAs(each));
  refuse(
    unlisted.map((each) =>
      localized({
        en: `"${id}" names the language "${each}". Use ${extensions.join(", ")}.`,
        ko: `"${id}" 실수에 적힌 "${each}" 언어는 없습니다. 다음 중에서 고르세요: ${extensions.join(", ")}.`,
      }),
    ),
  );
  const sameId = mistakes.slice(0, at + 1).flatMap((other) => (other.id === id ? id : []));
  const [written] = mistakeInputsOf({ mistakes: [mistake] });
  refuse(repeated({ en: "mistake", ko: "실수" }, sameId));
  refuse(illegal(problem, [written], true), {
    en: "Give it an input that the contest could give.",
    ko: "문제에서 실제로 주어질 수 있는 입력을 적으세요.",
  });

  const own = read(problem, written);
  for (const solve of [folder.solve, mistake.solve]) await answered(folder, [own], solve);
  const right = rightAnswer(folder, own);
  const gave = answerOf(folder, `"${id}"`, mistake.solve, own);
  if (unlessRight(folder)(own, gave, right) === undefined) {
    throw new Error(
      localized({
        en: `It gives the right answer, ${quoted(gave)}, on ${quote(own)}\nSet its "input" to one that it gets wrong.`,
        ko: `틀린 코드가 정답(${quoted(gave)})을 냅니다. ${quote(own)}\n이 코드가 틀리는 입력을 "input"에 적으세요.`,
      }),
    );
  }
  // The judge runs each of them on inputs of its own choosing. A pitfall or a program may crash.
  for (const each of isListed ? predictedCases(folder, mistake, 8) : []) {
    for (const form of [mistake.solve, ...(mistake.forms ?? [])]) {
      if ("source" in form) continue;
      guarded(running(`"${id}"`, quote(each)), () => form(each.input));
    }
  }
}

export const mistakesAreCaught: Check = (folder) =>
  [...folder.mistakes, ...(folder.pitfalls?.mistakes ?? [])].map(({ id }, at, all) => ({
    file: `${folder.path}/${at < folder.mistakes.length ? "mistakes" : "pitfalls"}.ts`,
    name: { en: `has an input that catches "${id}"`, ko: `"${id}" 실수를 잡아내는 입력이 있는지` },
    verify: () => verify(folder, all, at),
  }));
