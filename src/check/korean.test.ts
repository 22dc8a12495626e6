import { afterAll, beforeAll, expect, test, vi } from "vitest";
import type { CheckResult } from "./check.ts";
import { describe } from "./report.ts";
import { checkFiles, faultsOf, folderFiles } from "./site.fixture.ts";

let results: CheckResult[];
beforeAll(async () => {
  vi.stubEnv("PURI_LANG", "ko");
  results = await checkFiles([
    ...folderFiles("many", {
      "problem.ts": ['input: "4\\n1 2 3 4"', 'input: "4\\n1 2 3"'],
      "fast.ts": "export const solve = ({ a }) => a[0];",
      "mistakes.ts": ['input: "2\\n1 1"', 'input: "1\\n1"'],
      "figures.ts": ["scenes: []", 'scenes: [{ kind: "grid", cells: [[], [{}]] }]'],
      "ko.mdx": ['<Figure name="adding" />', '<Figure name="addign" />'],
    }),
    ...folderFiles("rule", {
      "problem.ts": ["random.integer(0, 9)", "0"],
      "solve.ts": ["let sum = 0;", "let sum = a.b.c;"],
      "mistakes.ts": null,
      "fast.ts": null,
    }),
    ...folderFiles("empty", { "solve.ts": "export {};" }),
  ]);
}, 60_000);
afterAll(() => vi.unstubAllEnvs());

test.each([
  ["solvers/many/problem.ts", '"four" 프리셋: 2번째 줄'],
  [
    "solvers/many/fast.ts",
    /fast\.ts의 출력은 "\d+"인데 solve\.ts의 출력은 "\d+"입니다\. 이때의 입력은 /,
  ],
  ["solvers/many/mistakes.ts", '틀린 코드가 정답("1")을 냅니다.'],
  ["solvers/many/figures.ts", "0번 단계: 격자의 행마다 길이가 다릅니다."],
  ["content/notes/many", '"addign" 그림이 없습니다. "adding"의 오타인가요?'],
  ["solvers/rule/problem.ts", "마지막으로 만든 입력의 문제: The first is never 0.\n"],
  ["solvers/rule/solve.ts", "solvers/rule/solve.ts:4에서 예외가 발생했습니다: TypeError"],
  ["solvers/empty", 'solvers/empty에는 "solve" 이름으로 export하는 solve.ts 파일이'],
])("the fault in %s is told in Korean", (file, expected) => {
  expect(faultsOf(results, file)).toMatch(expected);
});

test("no line is English, but for the author's words and Node's", () => {
  const lines = results.flatMap((result) => describe(result).split("\n"));
  const own = lines.map((line) => line.replace(/TypeError.*|The first is never 0/, ""));
  expect(own.filter((line) => /\b[a-z]+ [a-z]+ [a-z]+\b/i.test(line))).toEqual([]);
  expect(lines).toContain(
    "통과    solvers/many/solve.ts: 예제와 답이 같고, 모든 종류의 입력에 답을 내는지",
  );
});
