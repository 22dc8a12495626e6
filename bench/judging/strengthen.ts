// node bench/judging/strengthen.ts <slug> [draws]
// Prints inputs for the problem's `tests` that catch what the written ones miss, and what is left.

import { cellsAt } from "../../src/core/formats/measure.ts";
import { seeded } from "../../src/core/random.ts";
import { type Test, testOf } from "../../src/judge/reference.ts";
import { smallSizes } from "../../src/judge/sizes.ts";
import { randomTest, writtenTests } from "../../src/judge/suite.ts";
import { mutate, type Tried } from "./mutate.ts";
import { judgedProblems } from "./problems.ts";
import { isAccepted } from "./verdict.ts";
import { modelledPrograms, writtenPrograms } from "./wrong-programs.ts";

const [slug, draws = "300"] = process.argv.slice(2);
const problems = await judgedProblems();
const judged = problems.find((each) => each.slug === slug);
if (!judged || !(Number(draws) > 0)) {
  console.error(
    `Give one of ${problems.map((each) => each.slug).join(", ")}, then a count of draws.`,
  );
  process.exit(2);
}
const { reference } = judged;
const { format } = reference.problem;
const written = writtenTests(reference).flatMap((planned) => planned.make() ?? []);

type Wanted = Pick<Tried, "id" | "fails">;
const missed = [...writtenPrograms(judged), ...modelledPrograms(reference)].flatMap(
  ({ id, mistake, run }): Wanted[] => {
    // A named mistake must show on an input as small as its own.
    const own = reference.mistakes.find((each) => each.id === mistake)?.input;
    const most = (own && testOf(reference, own)?.cells) || Infinity;
    const fails = (test: Test): boolean =>
      test.cells <= most && !isAccepted(reference, test, run(test));
    return written.some(fails) ? [] : [{ id, fails }];
  },
);
let wanted: Wanted[] = [...mutate(judged).survivors, ...missed];

const random = seeded(Number(draws));
const sizes = smallSizes(format, 3).filter((each) => cellsAt(format, each) > 1);
const catches = new Map<Test, Wanted[]>();
for (let turn = 0; turn < Number(draws); turn++) {
  const test = randomTest(reference, random.pick(sizes), turn, Number(draws));
  if (test)
    catches.set(
      test,
      wanted.filter(({ fails }) => fails(test)),
    );
}
for (;;) {
  const [best] = [...catches]
    .map(([test, all]) => ({ test, caught: all.filter((each) => wanted.includes(each)) }))
    .sort((a, b) => b.caught.length / b.test.cells - a.caught.length / a.test.cells);
  if (!best?.caught.length) break;
  console.log(`${JSON.stringify(best.test.text)}, // catches ${best.caught.length}`);
  wanted = wanted.filter((each) => !best.caught.includes(each));
}
console.log(`\n${wanted.length} left. Write a test for each, or record why it is equivalent:`);
for (const { id } of wanted) console.log(JSON.stringify(id));
