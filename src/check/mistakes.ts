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

/** The mistake's own input and some small random ones, leaving out those on which languages differ. */
export function predictedCases({ problem }: SolverFolder, mistake: Mistake, count: number): Case[] {
  const own = readable(problem, mistakeInputsOf({ mistakes: [mistake] }));
  return [...own, ...randomCases(problem, count, 2)].filter((each) =>
    guarded(
      `Running "predicts" of "${mistake.id}" on ${quote(each)}`,
      () => mistake.predicts?.(each.input) ?? true,
    ),
  );
}

async function verify(folder: SolverFolder, mistakes: Mistake[], at: number): Promise<void> {
  const { problem } = folder;
  const mistake = mistakes[at];
  const { id } = mistake;
  const keys = ["id", "name", "hint", "input", "solve"] as const;
  refuse(keys.flatMap((key) => (mistake[key] ? [] : `Mistake ${at + 1} has no ${key}. Add it.`)));
  const isListed = at < folder.mistakes.length;
  if (isListed && !mistake.replaces && !folder.sources.edits.has(id)) {
    throw new Error(`"${id}" has no wrong code. Add "=== ${id}" and its lines to mistakes.diff.`);
  }
  const extensions = listedLanguages.map(({ listing }) => listing.extension);
  const unlisted = (mistake.languages ?? []).filter((each) => !listedAs(each));
  refuse(
    unlisted.map((each) => `"${id}" names the language "${each}". Use ${extensions.join(", ")}.`),
  );
  const sameId = mistakes.slice(0, at + 1).flatMap((other) => (other.id === id ? id : []));
  const [written] = mistakeInputsOf({ mistakes: [mistake] });
  refuse(repeated("mistake", sameId));
  refuse(illegal(problem, [written], true), "Give it an input that the contest could give.");

  const own = read(problem, written);
  for (const solve of [folder.solve, mistake.solve]) await answered(folder, [own], solve);
  const right = rightAnswer(folder, own);
  const gave = answerOf(folder, `"${id}"`, mistake.solve, own);
  if (unlessRight(folder)(own, gave, right) === undefined) {
    throw new Error(
      `It gives the right answer, ${quoted(gave)}, on ${quote(own)}\nSet its "input" to one that it gets wrong.`,
    );
  }
  // The judge runs each of them on inputs of its own choosing. A pitfall or a program may crash.
  for (const each of isListed ? predictedCases(folder, mistake, 8) : []) {
    for (const form of [mistake.solve, ...(mistake.forms ?? [])]) {
      if ("source" in form) continue;
      guarded(`Running "${id}" on ${quote(each)}`, () => form(each.input));
    }
  }
}

export const mistakesAreCaught: Check = (folder) =>
  [...folder.mistakes, ...(folder.pitfalls?.mistakes ?? [])].map(({ id }, at, all) => ({
    file: `${folder.path}/${at < folder.mistakes.length ? "mistakes" : "pitfalls"}.ts`,
    name: `has an input that catches "${id}"`,
    verify: () => verify(folder, all, at),
  }));
