import { expect, test } from "vitest";
import { distinguishingTests, readOutputs } from "./distinguishing.ts";
import { summing, total, wrong } from "./references.fixture.ts";

const tests = await distinguishingTests(summing);
const outputsOf = (program) => tests.map(({ input }) => ` ${program(input.cells)}\n`);
const read = (outputs) => readOutputs(summing, tests, outputs);

test("right outputs give no failure, and blank ones no verdict", async () => {
  expect(await read(outputsOf(total))).toEqual({
    mistake: null,
    possible: [],
    advice: [],
    isComplete: true,
  });
  expect(await read([" "])).toEqual({ mistake: null, possible: [], advice: [], isComplete: false });
});

test("each form of a mistake is named, and an unlisted fault is not", async () => {
  const named = await Promise.all(
    [...Object.values(wrong), () => 99].map(async (each) => (await read(outputsOf(each))).mistake),
  );
  expect(named).toEqual(["row-lost", "row-lost", "square", null]);
});

test("no mistake is named while a box is empty", async () => {
  const reading = await read(outputsOf(wrong.lastRow).slice(0, -1));
  expect(reading).toMatchObject({ mistake: null, possible: ["row-lost"], isComplete: false });
});

test("a problem with no mistakes still has inputs to try", async () => {
  expect(await distinguishingTests({ ...summing, mistakes: [] })).toHaveLength(6);
});
