import { expect, test } from "vitest";
import { showReport } from "./show.ts";

const failed = {
  ...{ verdict: "wrong-answer", input: "1\n", expected: "2", actual: "7", mistake: null },
  ...{ advice: [], passed: 5, total: 9, limitMs: 1000, seed: 1 },
};
const show = (more, mistakes = [{ id: "other" }]) =>
  showReport({ ...failed, ...more }, { language: "en", mistakes });

test("a failure with nothing to say of it admits that", () => {
  expect(show({})).toContain("none of the known");
});

test("a note with no mistakes speaks of neither mistakes nor figures", () => {
  expect(show({}, [])).toContain("Trace this input by hand");
  expect(show({}, [])).not.toMatch(/mistakes|figures/);
});

test("an empty right output is put in words", () => {
  const passing = { input: "0\n", expected: "\n", change: "N is 0" };
  expect(show({ passing })).toContain("There it prints nothing, which is right.");
});

test("advice and the nearest passing input take that sentence's place", () => {
  const advice = [{ kind: "offset", finding: "Five too large.", fix: "Count again." }];
  const shown = show({ advice, passing: { input: "0\n", expected: "1", change: "N is 0" } });
  expect(shown).toMatch(/Five too large\.\n {2}Count again\..*N is 0/s);
  expect(shown).not.toContain("none of the known");
});

test("a program's output cannot drive the terminal", () => {
  expect(show({ actual: "\u001b[2J" })).toContain("\\x1b[2J");
});
