import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { transform } from "sucrase";
import { expect, onTestFinished, test } from "vitest";
import { generate } from "../../core/generate.ts";
import { parseOrThrow } from "../../core/parse.ts";
import { print } from "../../core/print.ts";
import { seeded } from "../../core/random.ts";
import { isRightOutput } from "../../judge/compare.ts";
import { signatureOf } from "../../languages/function/signature.ts";
import { compileProgram } from "../../languages/program.ts";
import { solverLanguage } from "../../languages/registry.ts";
import { formats } from "../../languages/starters/formats.fixture.ts";
import { entryOf } from "./entry.ts";
import { programText } from "./regions.ts";
import { solverSlugs } from "./sources.ts";

test.each(solverSlugs)("the TypeScript of %s, as downloaded, answers the samples", async (slug) => {
  const problem = (await import(`../../../solvers/${slug}/problem.ts`)).default;
  const { format, samples } = problem;
  const folder = mkdtempSync(join(tmpdir(), "puri-entry-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const text = await programText(slug, solverLanguage);
  const program = await compileProgram(join(folder, "solve.ts"), text, signatureOf(format));
  for (const { input: written, output: expected } of samples) {
    const input = parseOrThrow(format, written);
    const [run] = await program.run([print(format, input)], { args: [], timeoutMs: 20_000 });
    expect(isRightOutput(problem, { input, expected }, run.stdout), run.stdout + run.stderr).toBe(
      true,
    );
  }
});

/** Runs an entry on some text, and gives what it handed to `solve` and what it printed. */
function enter(format, text, answer = 0) {
  const { code } = transform(entryOf(format).replace(/^import.*/, ""), {
    transforms: ["typescript"],
  });
  const seen = {};
  const solve = (input) => {
    seen.input = input;
    return answer;
  };
  const call = format.call ? `solution(${text.trimEnd().split("\n")})` : "";
  const log = (printed) => Object.assign(seen, { printed });
  new Function("fs", "solve", "console", `${code}\n${call}`)({ readFileSync: () => text }, solve, {
    log,
  });
  return seen;
}

test.each(Object.entries(formats))(
  "the entry for %s gives solve what the parser would",
  (_, [format, written]) => {
    const drawn = [1, 2, 3].map((seed) =>
      print(format, generate({ format, shapes: {} }, seeded(seed))),
    );
    for (const text of [written, ...drawn])
      expect(enter(format, text).input, text).toEqual(parseOrThrow(format, text));
  },
);

test("the entry prints an inner array on one line", () => {
  expect(enter(...formats.rows, [[1, 2n], "no", [3]]).printed).toBe("1 2\nno\n3");
});
