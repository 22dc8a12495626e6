import { expect, test } from "vitest";
import { languageWithId } from "../languages/registry.ts";
import { summing } from "./references.fixture.ts";
import { timeLimitMs } from "./time-limit.ts";

test.each([
  [{ language: "cpp" }, 1, 1000],
  [{ language: "java" }, 1, 3000],
  [{ language: "python" }, 2, 10_000],
  [{ language: "python", slowdown: 1.5 }, 1, 7500],
  [{}, 1, 5000],
])("%j on a machine %d times slower gets %d ms", ({ language, slowdown }, machine, limit) => {
  const runner = { allowance: language && languageWithId(language).allowance, slowdown };
  expect(timeLimitMs(summing.problem, runner, machine)).toBe(limit);
});

test("a very short limit leaves time to start a process", () => {
  const runner = { allowance: languageWithId("cpp").allowance };
  expect(timeLimitMs({ limits: { seconds: 0.1, megabytes: 256 } }, runner, 1)).toBe(500);
});
