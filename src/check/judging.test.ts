import { beforeAll, expect, test } from "vitest";
import { checkFiles, faultsOf, folderFiles } from "./site.fixture.ts";

const bare = { "figures.ts": null, "ko.mdx": null };
const adding = (field) => ({ "problem.ts": ["tests:", `${field}, tests:`] });
const returning = (answer) => ({ "fast.ts": `export const solve = ({ a }) => ${answer};` });
const SUM = "a.reduce((sum, x) => sum + x, 0)";
const WHY = '{ en: "Not the sum.", ko: "합이 아닙니다." }';

const cases = {
  answer: [
    { "fast.ts": null, "solve.ts": ["return sum", "return a.length > 8 ? 3 ** 40 : sum"] },
    /past 2\^53.*BigInt/,
  ],
  limit: [{ "problem.ts": ["min: 0, max: 9", "min: 0, max: 1e18"] }, /max of "a".*long\(/s],
  lenient: [adding("checker() {}"), /no reason against an empty output/],
  tolerant: [{ ...adding("tolerance: 1e-6"), ...returning(`${SUM} + 1e-7`) }, /^$/],
  checked: [
    {
      ...adding(
        `checker: (_, output, right) => (Number(output) === Number(right) ? undefined : ${WHY})`,
      ),
      ...returning(`[["+" + ${SUM}]]`),
    },
    /^$/,
  ],
};

let results: Awaited<ReturnType<typeof checkFiles>>;
beforeAll(async () => {
  const folders = Object.entries(cases);
  results = await checkFiles(
    folders.flatMap(([slug, [changes]]) => folderFiles(slug, { ...bare, ...changes })),
  );
});

test.each(Object.keys(cases))("the folder %s is judged by its own rules", (slug) => {
  expect(results.some(({ name }) => name.startsWith(`solvers/${slug}/`))).toBe(true);
  expect(faultsOf(results, `solvers/${slug}/`)).toMatch(cases[slug][1]);
});
