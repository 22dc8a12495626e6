import { beforeAll, expect, test, vi } from "vitest";
import { checkFiles, FOLDER, faultsOf, folderFiles } from "./site.fixture.ts";

const JAVA = `\uFEFFpublic class Main {\r
  public static void main(String[] args) {\r
    java.util.Scanner in = new java.util.Scanner(System.in);\r
    int sum = 0;\r
    for (int n = in.nextInt(); n > 0; n--) sum += in.nextInt();\r
    System.out.println(sum);\r
  }\r
}`;
const SCRIPT = `const [n, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
console.log(a.reduce((sum, x) => sum + x, 0));`;
const FRAGILE = `${SCRIPT}\nif (n === 3) null.x;`;

const mistakes = JSON.stringify(new URL("../core/mistakes.ts", import.meta.url).href);
const MISTAKES = `import { defineMistakes } from ${mistakes};
import edits from "./mistakes.diff";
export const mistakes = defineMistakes(edits, [{ id: "short", name: "n - 1", hint: "n > 0", input: "1\\n1" }]);`;
const editing = (to) => ({
  "mistakes.ts": MISTAKES,
  "mistakes.diff": `=== short\n--- Main.java\n-for (int n = in.nextInt(); n > 0; n--) sum += in.nextInt();\n+for (int n = in.nextInt(); ${to}; n--) sum += in.nextInt();`,
});

const folder = (reference, files, more = "") => ({
  "problem.ts": FOLDER["problem.ts"].replace("tests:", `reference: "${reference}", ${more} tests:`),
  ...files,
});

const cases = {
  java: [folder("Main.java", { "Main.java": JAVA, ...editing("n > 1") }), /^$/],
  harmless: [
    folder("Main.java", { "Main.java": JAVA, ...editing("n >= 1") }),
    /gives the right answer/,
  ],
  guessed: [folder("sum.js", { "sum.js": FRAGILE }, "guessed: true,"), /^$/],
  confirmed: [folder("sum.js", { "sum.js": FRAGILE }), /crashed at line 3 on a random input/],
  silent: [
    folder("sum.js", { "sum.js": SCRIPT.replace("console", "if (n !== 3) console") }),
    /printed nothing, unlike any sample, on a random input.*add it as a sample/s,
  ],
  wrong: [
    folder("main.ts", { "main.ts": "console.log(4);" }),
    /Sample 1 expects "3", but it gives "4"/,
  ],
  solved: [
    folder("main.js", { "main.js": "console.log(3);", "solve.ts": FOLDER["fast.ts"] }),
    /It gives "3" and solve.ts gives "9"/,
  ],
  missing: [folder("main.java", { "Main.java": JAVA }), /the folder has no such file/],
  native: [folder("main.cpp", { "main.cpp": "" }), /Name a .java, .py or .js file/],
};

let results: Awaited<ReturnType<typeof checkFiles>>;
beforeAll(async () => {
  vi.stubEnv("PATH", "");
  vi.stubEnv("JAVA_HOME", "");
  const files = Object.entries(cases).flatMap(([slug, [own]]) => folderFiles(slug, {}, own));
  results = await checkFiles(files);
  vi.unstubAllEnvs();
}, 120_000);

test.each(Object.keys(cases))("with no compiler installed, the folder %s", (slug) => {
  expect(results.some(({ name }) => name.startsWith(`solvers/${slug}/`))).toBe(true);
  expect(faultsOf(results, `solvers/${slug}/`)).toMatch(cases[slug][1]);
});

test("guessed limits and a crash within them are told, and nothing else is skipped", () => {
  expect(results.filter(({ status }) => status === "skipped")).toMatchObject([
    { name: "solvers/guessed/problem.ts has the problem's real limits" },
    {
      name: "solvers/guessed/sum.js answers generated inputs",
      detail: expect.stringContaining("crashed"),
    },
  ]);
});
