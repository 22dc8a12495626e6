import { expect, test } from "vitest";
import { choices, menuOf } from "./choices.ts";

test.each([
  [undefined, "main.py", "python"],
  [undefined, "Solution.java", "java"],
  ["cpp", "main.py", "cpp"],
  [undefined, undefined, choices[0].id],
])("with codeLanguage %s and reference %s, the menu opens on %s", (site, reference, first) => {
  expect(menuOf(site, reference)[0].id).toBe(first);
});
