import { expect, test } from "vitest";
import { prepareRun, resultOf } from "../runnable/prepare.ts";
import { runInThread } from "../thread.ts";
import { runnablePython } from "./runnable.ts";

test("a method has LeetCode's imports, under its own names and the built-in ones", async () => {
  const source = `inf = 7
class Solution:
    def count(self, a):
        return [len(Counter(a)), pow(2, 3, 5), inf, math.isqrt(9), bisect_left(a, 2)]`;
  const job = prepareRun(runnablePython, source, "[1, 1, 2]");
  const ran = await runInThread(runnablePython.language, job.source, job.input, {
    limitMs: 10_000,
  });
  expect(resultOf(job, ran.outcome).output).toBe("[2,3,7,3,2]");
}, 60_000);
