import { describe, expect, test } from "vitest";
import { distinguishingTests, readOutputs } from "../../src/judge/distinguishing.ts";
import { suiteOf, writtenTests } from "../../src/judge/suite.ts";
import { misjudged } from "./misjudged.ts";
import { mutantsOf } from "./mutants.ts";
import { mutate } from "./mutate.ts";
import { judgedProblems } from "./problems.ts";
import { scriptOf } from "./script.ts";
import { modelledPrograms, writtenPrograms } from "./wrong-programs.ts";

const problems = await judgedProblems();

describe.each(problems)("$slug", (judged) => {
  const { reference } = judged;

  test("no written test is illegal, and the suite is short", () => {
    expect(writtenTests(reference).filter((planned) => !planned.make())).toEqual([]);
    expect(suiteOf(reference, 1).length).toBeLessThan(150);
  });

  test("each mistake is caught, named and shrunk", async () => {
    const programs = [...writtenPrograms(judged), ...modelledPrograms(reference)];
    for (const { id } of reference.mistakes) {
      const program = programs.find(({ mistake }) => mistake === id);
      expect(await misjudged(reference, program, 1)).toBeUndefined();
    }
  });

  test("a few distinguishing inputs name each mistake, and no form is taken for another", async () => {
    const tests = await distinguishingTests(reference);
    expect(tests.length).toBeLessThanOrEqual(8);
    for (const { id, mistake, run } of modelledPrograms(reference)) {
      const outputs = tests.map((each) => run(each).output || "error");
      const { mistake: named } = await readOutputs(reference, tests, outputs);
      expect(id.endsWith("(form 0)") ? [mistake] : [mistake, null], id).toContain(named);
    }
  });
});

test("a mutant differs by one change, which its id shows", () => {
  const mutants = new Map(
    mutantsOf("f(a[i] < n, m);\n", ["n", "m"]).map((each) => [each.id, each.code]),
  );
  expect(mutants.get("f(a[i] «< → <=» n, m);")).toBe("f(a[i] <= n, m);\n");
  expect(mutants.get("f(a[«i → i + 1»] < n, m);")).toBe("f(a[i + 1] < n, m);\n");
  expect(mutants.get("f(a[i] < «n → m», m);")).toBe("f(a[i] < m, m);\n");
});

test("an endless loop runs out of fuel", () => {
  const script = scriptOf(
    "exports.main = () => { for (;;) while (false); };",
    import.meta.filename,
  );
  expect(script({ text: "", input: {} }, 100).status).toBe("time-limit");
});

test("a record of a mutant that does not exist is refused", () => {
  const equivalent = [{ because: "", mutants: ["gone"] }];
  expect(() => mutate({ ...problems[0], programs: [], equivalent })).toThrow(/no longer.*gone/s);
});
