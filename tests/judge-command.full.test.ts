import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import config from "../site.config.ts";
import { mistakes } from "../solvers/2048-easy/mistakes.ts";
import problem from "../solvers/2048-easy/problem.ts";
import { decodeLink } from "../src/core/link.ts";
import { parseOrThrow } from "../src/core/parse.ts";
import { say } from "../src/core/text.ts";

const project = join(import.meta.dirname, "..");
const cwd = mkdtempSync(join(tmpdir(), "puri-judge-command-"));
const [temp, cache] = ["temp", "cache"].map((name) => join(cwd, name));
for (const each of [temp, cache]) mkdirSync(each);
afterAll(() => rmSync(cwd, { recursive: true }));

function judge(args, env = {}, name = "12100") {
  const command = [join(project, "src/cli/main.ts"), "judge", name, ...args];
  const ended = spawnSync(process.execPath, command, {
    cwd,
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0", TMPDIR: temp, ...env },
  });
  expect(readdirSync(temp)).toEqual([]);
  return ended;
}

function save(name, text) {
  writeFileSync(join(cwd, name), text);
  return name;
}

/** Pairs tiles from the far side, which is one of the named mistakes. */
const farSideFirst = save(
  "far side.cpp",
  `#include <cstdio>
  #include <vector>
  using Board = std::vector<std::vector<int>>;
  int n, best;
  void search(Board board, int left) {
    for (auto& row : board) for (int tile : row) if (tile > best) best = tile;
    for (int turn = 0; left && turn < 4; turn++) {
      Board turned = board, moved;
      for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) turned[c][n - 1 - r] = board[r][c];
      board = turned;
      for (auto& row : board) {
        std::vector<int> line;
        bool open = false;
        for (int c = n; c--;) {
          if (!row[c]) continue;
          if (open && line[0] == row[c]) line[0] *= 2, open = false;
          else line.insert(line.begin(), row[c]), open = true;
        }
        line.resize(n);
        moved.push_back(line);
      }
      search(moved, left - 1);
    }
  }
  int main() {
    scanf("%d", &n);
    Board board(n, std::vector<int>(n));
    for (auto& row : board) for (int& tile : row) scanf("%d", &tile);
    search(board, 5);
    printf("%d", best);
  }`,
);

test("a right program is accepted", () => {
  const { status, stdout, stderr } = judge([
    join(project, "solvers/2048-easy/Main.java"),
    "--json",
  ]);
  expect(stdout).toBe(
    '{"verdict":"accepted","input":null,"expected":null,"actual":null,"mistake":null}\n',
  );
  expect([status, stderr]).toEqual([0, "Compiling…\nTesting…\n"]);
});

test("a named mistake comes with its board, hint and link, and a seed repeats it", () => {
  const mistake = mistakes.find(({ id }) => id === "far-side-first");
  const json = judge([farSideFirst, "--json", "--seed", "7"]);
  const report = JSON.parse(json.stdout);
  expect([json.status, report.verdict, report.mistake]).toEqual([1, "wrong-answer", mistake.id]);
  expect(String(mistake.solve(parseOrThrow(problem.format, report.input)))).toBe(report.actual);

  const { stdout } = judge([farSideFirst, "--seed=7", "--lang=ko"]);
  for (const part of ["틀렸습니다", say(mistake.hint, "ko"), "비공식"])
    expect(stdout).toContain(part);
  const [address, hash] = /(http\S+)(#\S+)/.exec(stdout).slice(1);
  expect(address).toBe(`${config.url}ko/notes/2048-easy/`);
  expect(decodeLink(hash)).toEqual({ ok: true, state: { input: { text: report.input } } });
});

test("a crash in C++ is traced to its line", () => {
  const file = save(
    "crash.cpp",
    "int a[3];\nint main(int n, char**) {\n  return a[n * 99999999];\n}",
  );
  const { status, stdout } = judge([file]);
  expect(stdout).toMatch(/^Runtime error\n[\s\S]*crash\.cpp:3[\s\S]*out of bounds/);
  expect(status).toBe(1);
});

test("a program's escape codes are shown, not obeyed", () => {
  const { stdout } = judge(["--command", "printf '\\033[2Jhi\\r'"]);
  expect(stdout).toContain("\\x1b[2Jhi");
  expect(stdout).not.toContain("\x1b");
});

test.each([
  [[], "The program is missing"],
  [["gone.py"], "no such file"],
  [["a.rb"], "--command"],
  [["temp"], "it is a folder"],
  [[save("empty.py", "\n")], "is empty"],
  [[save("long.py", "#".repeat(200_001))], "over 200,000"],
  [[farSideFirst, "--command", "cat"], "not both"],
  [[farSideFirst, "--seed", "1.5"], "whole number"],
  [["--command", "cat", "--runtime", "builtin"], "only .java files"],
  [["--command", "no-such-program x", "--json"], "no-such-program"],
])("%j is a usage error", (args, message) => {
  const { status, stdout, stderr } = judge(args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
});

test.each([
  [save("a.py", "pass"), "python3"],
  [farSideFirst, "g++"],
])("the missing compiler of %s is named, and not installed", (file, name) => {
  const { status, stderr } = judge([file], { PATH: cache, JAVA_HOME: "", XDG_CACHE_HOME: cache });
  expect([status, readdirSync(cache)]).toEqual([2, []]);
  expect(stderr).toContain(name);
});

test("with no JDK, Java is judged on the built-in runtime", () => {
  const noJdk = { PATH: cache, JAVA_HOME: "", XDG_CACHE_HOME: cache };
  const { status, stdout, stderr } = judge([join(project, "solvers/2048-easy/Main.java")], noJdk);
  expect([status, readdirSync(cache)]).toEqual([0, []]);
  expect(stdout).toContain("Accepted");
  expect(stderr).toContain("No JDK was found");
}, 120_000);

test.each([
  ["int x = 1L;", /Compile error.*B\.java:2:9: error: .*`long`/s],
  ['new java.io.FileReader("a");', /Unsupported here.*may be right.*B\.java:2:\d+: unsupported/s],
  ["new java.io.PrintWriter(System.out).print(1);", /Likely cause \(B\.java:2\).*flush/s],
])(
  "the built-in runtime explains %s",
  (body, report) => {
    const file = save("B.java", `class B { public static void main(String[] a) {\n${body} } }`);
    const { status, stdout } = judge([file, "--runtime", "builtin"]);
    expect([status, stdout]).toEqual([1, expect.stringMatching(report)]);
  },
  120_000,
);

const pidFile = join(cwd, "pids");
const withGrandchild = save(
  "grandchild.py",
  // It waits on its first input alone, or shrinking would sit out a time limit for each other one.
  `import os, pathlib, subprocess, sys
text, first = sys.stdin.read(), pathlib.Path(${JSON.stringify(join(cwd, "first-input"))})
if not first.exists(): first.write_text(text)
if text != first.read_text(): sys.exit()
child = subprocess.Popen(["sleep", "200"])
with open(${JSON.stringify(pidFile)}, "a") as file: print(os.getpid(), child.pid, file=file)
child.wait()`,
);

function survivors() {
  const pids = readFileSync(pidFile, "utf8").trim().split(/\s+/);
  return pids.filter((pid) => {
    const stat = `/proc/${pid}/stat`;
    // A container's first process may never collect the dead.
    if (existsSync(stat)) return !/\) Z /.test(readFileSync(stat, "utf8"));
    return spawnSync("sh", ["-c", `kill -0 ${pid}`]).status === 0;
  });
}

test("a time limit ends grandchildren too", async () => {
  rmSync(pidFile, { force: true });
  expect(JSON.parse(judge([withGrandchild, "--json"]).stdout).verdict).toBe("time-limit");
  await vi.waitFor(() => expect(survivors()).toEqual([]), 5000);
}, 120_000);

test.each([
  ["SIGINT", [process.execPath, join(project, "bin/puri.js")]],
  ["SIGTERM", ["npm", "--prefix", project, "run", "puri", "--"]],
])("%s through %j ends everything", async (signal, [program, ...args]) => {
  rmSync(pidFile, { force: true });
  const child = spawn(program, [...args, "judge", "12100", withGrandchild], {
    cwd,
    env: { ...process.env, TMPDIR: temp },
  });
  child.stdout.resume();
  child.stderr.resume();
  await vi.waitFor(() => expect(readFileSync(pidFile, "utf8")).toContain("\n"), 30_000);
  child.kill(signal);
  await once(child, "close");
  await vi.waitFor(() => expect(survivors()).toEqual([]), 5000);
  expect(readdirSync(temp).filter((name) => name.startsWith("puri"))).toEqual([]);
});

test.runIf(process.platform === "linux")("it judges with 2.5 GB of address space", () => {
  const puri = [process.execPath, join(project, "bin/puri.js")];
  const args = ["judge", "7576", "solvers/tomatoes/main.py", "--json"];
  const limited = ["-c", 'ulimit -v 2500000 && exec "$@"', "sh", ...puri, ...args];
  const { stdout, stderr, status } = spawnSync("sh", limited, { cwd: project, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout).verdict).toBe("accepted");
});

test("a Korean locale changes the report, and no byte of the JSON", () => {
  const args = [save("one.cjs", "console.log(1);"), "--seed", "1"];
  const korean = { LC_ALL: "ko_KR.UTF-8" };
  const { stdout } = judge([...args, "--json"], {}, "lining-up");
  expect(JSON.parse(stdout).reason).toMatch(/^[ -~]+$/);
  for (const env of [korean, { PURI_LANG: "ko" }]) {
    expect(judge([...args, "--json"], env, "lining-up").stdout).toBe(stdout);
  }
  expect(judge(args, korean, "lining-up").stdout).toContain("틀렸습니다");
});
