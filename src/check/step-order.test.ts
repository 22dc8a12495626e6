import { beforeAll, expect, test } from "vitest";
import { checkFiles, faultsOf, folderFiles } from "./site.fixture.ts";

const steps = JSON.stringify(new URL("../core/steps.ts", import.meta.url).href);

const SOLVER = `import { reporter } from ${steps};
export const step = reporter();
export function solve({ a }) {
  let sum = 0;
  let seen = 0;
  for (const x of a) {
    if (x > 2) {
      step("large", {});
    } else {
      step("small", {});
    }
    sum += x;
    step("add", {});
    seen += 1;
    step("count", {});
  }
  return sum;
}`;

const ADD = ["total += x", "add"];
const COUNT = ["seen += 1", "count"];

const python = ({
  test = "x > 2",
  branches = ["large", "small"],
  tail = [ADD, COUNT],
  over = "a",
}) => `input()
a = list(map(int, input().split()))
total = seen = 0
for x in ${over}:
    if ${test}:
        pass
        # step: ${branches[0]}
    else:
        pass
        # step: ${branches[1]}
${tail.map(([code, name]) => `    ${code}\n    # step: ${name}`).join("\n")}
print(total)`;

const SWAPPED_JAVA = `public class Main {
    static int same(int x) {
        if (x > 2) {
            return x;
            // step: small
        }
        // step: large
        return x;
    }
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int sum = 0;
        for (int n = in.nextInt(); n > 0; n--) sum += same(in.nextInt());
        System.out.println(sum);
    }
}`;

const programs = {
  rearranged: python({
    test: "x <= 2",
    branches: ["small", "large"],
    tail: [COUNT, ADD],
    over: "a[::-1]",
  }),
  swapped: python({
    branches: ["small", "large"],
    tail: [
      [ADD[0], "count"],
      [COUNT[0], "add"],
    ],
  }),
};

const bare = {
  "fast.ts": null,
  "mistakes.ts": null,
  "figures.ts": null,
  "ko.mdx": "---\ntitle: 합\n---\n",
  "solve.ts": SOLVER,
};
let results = [];
beforeAll(async () => {
  const all = await checkFiles([
    ...folderFiles("rearranged", { ...bare, "main.py": programs.rearranged }),
    ...folderFiles("swapped", { ...bare, "main.py": programs.swapped, "Main.java": SWAPPED_JAVA }),
  ]);
  results = all.filter(({ name }) => name.includes("marks each step"));
}, 60_000);

test("a program that is only arranged differently passes", () => {
  expect(results.filter(({ name }) => name.includes("rearranged"))).toMatchObject([
    { status: "passed" },
  ]);
});

test("swapped comments are named with their lines, whether they differ in how often they run or only in order", () => {
  const faults = faultsOf(results, "solvers/swapped/main.py");
  expect(faults).toContain('Line 7 is marked "small" and line 10 "large"');
  expect(faults).toContain('Line 12 is marked "count" and line 14 "add"');
});

test("in Java too, where a comment may follow a return", () => {
  expect(faultsOf(results, "solvers/swapped/Main.java")).toContain(
    'Line 5 is marked "small" and line 7 "large"',
  );
});
