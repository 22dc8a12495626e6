import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { compileProgram, prepareAll } from "./program.ts";

const folder = mkdtempSync(join(tmpdir(), "puri java "));
afterAll(() => rmSync(folder, { recursive: true }));
const options = { args: ["!"], timeoutMs: 60_000 };

function build(greeting = "hi") {
  writeFileSync(join(folder, "Word.java"), `class Word { static String text = "${greeting}"; }`);
  writeFileSync(
    join(folder, "Main.java"),
    `class Main {
      static int calls;
      public static void main(String[] args) throws Exception {
        String input = new String(System.in.readAllBytes());
        System.out.print(Word.text + ++calls + input + args[0]);
        if (input.equals("throw")) throw new IllegalStateException("broken");
        if (input.startsWith("exit")) System.exit(input.length() - 4);
        if (input.equals("thread")) new Thread(() -> System.out.print("later")).start();
        while (input.equals("loop")) Thread.sleep(50);
      }
    }`,
  );
  return compileProgram(join(folder, "Main.java"));
}

test("each input starts from fresh static state", async () => {
  const inputs = ["", "한글\r\n", ...Array.from({ length: 200 }, (_, i) => `${i}`)];
  const runs = await (await build()).run(inputs, options);
  expect(runs.map((run) => run.stdout)).toEqual(inputs.map((input) => `hi1${input}!`));
});

test("a crash, an exit or a thread affects only its own input", async () => {
  const runs = await (await build()).run(["throw", "exit", "exit1", "thread", "exit"], options);
  expect(runs.map((run) => `${run.status} ${run.stdout}`)).toEqual([
    "crashed hi1throw!",
    "finished hi1exit!",
    "crashed hi1exit1!",
    "finished hi1thread!later",
    "finished hi1exit!",
  ]);
  expect(runs[0].stderr).toContain("IllegalStateException: broken");
});

test("programs that are compiled together stay apart, and none is kept if one fails", async () => {
  vi.stubEnv("XDG_CACHE_HOME", join(folder, "캐시"));
  onTestFinished(() => vi.unstubAllEnvs());
  const built = () => readdirSync(join(folder, "캐시/puri/programs"));
  const [one, two, broken] = [
    ["package a;", "1"],
    ["", "2"],
    ["", "three"],
  ].map(([head, value]) => {
    const file = join(folder, value, "Main.java");
    mkdirSync(join(folder, value));
    const main = `public static void main(String[] args) { System.out.print(${value}); }`;
    writeFileSync(file, `${head} class Main { ${main} }`);
    return file;
  });
  await prepareAll([one, broken]);
  expect(built()).toEqual([]);
  await prepareAll([one, two]);
  const together = built();
  expect(together).toHaveLength(2);
  for (const [at, file] of [one, two].entries()) {
    const [{ stdout }] = await (await compileProgram(file)).run([""], options);
    expect(stdout).toBe(`${at + 1}`);
  }
  expect(built()).toEqual(together);
});

test("an endless run is stopped and the rest go on", async () => {
  const runs = await (await build()).run(["loop", "a"], { ...options, timeoutMs: 3000 });
  expect(runs.map((run) => run.status)).toEqual(["timed-out", "finished"]);
});

test("a change to a neighbouring source is compiled", async () => {
  await build();
  expect((await (await build("안녕")).run([""], options))[0].stdout).toBe("안녕1!");
});

test("what cannot be compiled is named", async () => {
  await expect(build('"')).rejects.toThrow("Word.java:1");
  await expect(compileProgram("Gone.java")).rejects.toThrow("no such file");
  await expect(compileProgram("main.rb")).rejects.toThrow(/must end in .*\.java/);
});

test.each([
  ["py", "text = 'hi'", "import sys\nfrom word import text\nprint(text + input() + sys.argv[1])"],
  [
    "cpp",
    'const char* text = "hi";',
    '#include <iostream>\n#include "word.cpp"\nint main(int, char** v) { int n; std::cin >> n; std::cout << text << n << v[1]; }',
  ],
])("a .%s program takes arguments and uses its neighbours", async (ending, word, main) => {
  writeFileSync(join(folder, `word.${ending}`), word);
  writeFileSync(join(folder, `main.${ending}`), main);
  const runs = await (await compileProgram(join(folder, `main.${ending}`))).run(
    ["1", "2"],
    options,
  );
  expect(runs.map((run) => run.stdout.trim())).toEqual(["hi1!", "hi2!"]);
});

test.each([
  ["Main.java", 'class Main { public static void main(String[] a) { System.out.print("TEXT"); } }'],
  ["main.py", 'print("TEXT")'],
  ["main.cpp", '#include <cstdio>\nint main() { puts("TEXT"); }'],
  ["main.js", 'console.log("TEXT")'],
  ["main.ts", 'console.log("TEXT" as string)'],
])("text is compiled as %s, whether or not that file exists", async (name, template) => {
  const file = join(mkdtempSync(join(folder, "text-")), name);
  const printed = async (word) => {
    const program = await compileProgram(file, template.replace("TEXT", word));
    const [run] = await program.run([""], options);
    return run.stdout.trim() + run.stderr;
  };
  expect(await printed("first")).toBe("first");
  writeFileSync(file, template);
  expect(await printed("second")).toBe("second");
});
