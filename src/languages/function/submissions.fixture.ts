// Functions as people submit them, each with what a judge should make of it.
import type { Outcome } from "../../runtime/runner.ts";
import type { LanguageId } from "../registry.ts";
import type { Signature } from "./signature.ts";

interface Submission {
  name: string;
  language: LanguageId;
  source: string;
  signature: Signature;
  input: string;
  /** What every run must give. */
  expected: Partial<Omit<Outcome, "fault" | "hint">> & { line?: number; says?: RegExp };
}

export const sum: Signature = {
  name: "solution",
  parameters: [
    { name: "numbers", scalar: "int", depth: 1 },
    { name: "target", scalar: "int", depth: 0 },
  ],
  returns: { scalar: "int", depth: 0 },
};
const leetCode = { ...sum, name: "addUp" };

/** It returns its words, if the other arguments have arrived whole. */
const echo: Signature = {
  name: "solution",
  parameters: [
    { name: "words", scalar: "string", depth: 2 },
    { name: "big", scalar: "bigint", depth: 0 },
    { name: "ratios", scalar: "double", depth: 1 },
    { name: "none", scalar: "int", depth: 2 },
  ],
  returns: { scalar: "string", depth: 2 },
};
const WORDS = [['a,  ["b\\n', "한글\t"], [], [""]];
const ECHOED = {
  signature: echo,
  input: `${JSON.stringify(WORDS)}\n9007199254740993\n[0.5, -1e-7]\n[]\n`,
  expected: { status: "finished", output: JSON.stringify(WORDS) },
} as const;

const right = { status: "finished", output: "10" } as const;
const refused = (says: RegExp) => ({ status: "compile-error", says }) as const;
const crashed = (line: number) => ({ status: "runtime-error", line }) as const;

const submission =
  (language: LanguageId) =>
  (
    name: string,
    source: string,
    expected: Submission["expected"] = right,
    more = {},
  ): Submission => ({
    name,
    language,
    source,
    signature: sum,
    input: "[3, 1, 2]\n4\n",
    expected,
    ...more,
  });
const [java, python, script, typed, cpp] = (
  ["java", "python", "javascript", "typescript", "cpp"] as const
).map(submission);

export const submissions: Submission[] = [
  java(
    "a leftover main, prints, static state, an overload and wider types",
    `package level2;
import java.util.*;
public class Solution {
    static long total;
    public static void main(String[] args) { System.out.println("main"); }
    void solution(int[] a, int at, int unused) { if (at < a.length) { total += a[at]; solution(a, at + 1, 0); } }
    public long solution(final int a[], long t) { System.out.print("debug"); solution(a, 0, 0); return total + t; }
}`,
    { ...right, printed: "debug" },
  ),
  java(
    "lists, and LeetCode's imports",
    "class Solution { public List<Double> addUp(List<Integer> a, int t) { return Arrays.asList(a.get(2) * 1.0, t * 1e10); } }",
    { status: "finished", output: "[2,40000000000]" },
    { signature: leetCode },
  ),
  java(
    "every type",
    `class Solution { public String[][] solution(String[][] w, long b, double[] r, int[][] n) {
  return b == 9007199254740993L && r[1] == -1e-7 && n.length == 0 ? w : null; } }`,
    right,
    ECHOED,
  ),
  java(
    "a missing import",
    "class Solution {\n public int solution(int[] a, int t) {\n  return new ArrayList<Integer>().size(); } }",
    {
      status: "compile-error",
      line: 3,
    },
  ),
  java(
    "a crash",
    "class Solution {\n public int solution(int[] a, int t) {\n  return a[t];\n } }",
    crashed(3),
  ),
  java(
    "a whole program",
    "class Main { public static void main(String[] a) {} }",
    refused(/has no "solution".*public int solution\(int\[\] numbers, int target\)/s),
  ),
  java(
    "parameters in the wrong order",
    "class Solution { public int solution(int t, int[] a) { return 0; } }",
    refused(/does not have the parameters/),
  ),

  python(
    "prints, a default, hidden built-ins and a test under __main__",
    `total = 0
def solution(list, len, start=0):
    global total
    print("debug", end="")
    total += sum(list)
    return float(total + len)
print, json = print, None
if __name__ == "__main__":
    solution([100], 1)`,
    { ...right, printed: "debug" },
  ),
  python(
    "a test call that spoils a global, as it does on Programmers",
    "seen = []\ndef solution(a, t):\n    seen.extend(a)\n    return sum(seen) + t\nprint(solution([5], 0))",
    { status: "finished", output: "15", printed: "5\n" },
  ),
  python("a lambda", "solution = lambda a, t: (t, a[0] > 0)", {
    status: "finished",
    output: "[4,true]",
  }),
  python(
    "LeetCode's class and imports",
    "class Solution:\n    @cache\n    def one(self): return pow(2, 0, 5)\n    def addUp(self, a: List[int], t: int) -> int:\n        return sum(deque(a)) + t * self.one()",
    right,
    { signature: leetCode },
  ),
  python(
    "every type",
    "def solution(w, b, r, n):\n    return b == 2**53 + 1 and r[1] == -1e-7 and n == [] and w",
    right,
    ECHOED,
  ),
  python("a TypeError of its own", "def solution(a, t):\n    return a + t", crashed(2)),
  python(
    "too few parameters",
    "def solution(a):\n    return 0",
    refused(/does not have the parameters.*def solution\(numbers, target\):/s),
  ),
  python("an empty body", "def solution(a, t):\n", {
    status: "compile-error",
    line: 1,
    says: /empty block/,
  }),
  python("a whole program", "print(int(input()))", refused(/has no "solution"/)),
  python("a print for a return", "def solution(a, t):\n    print(10)", {
    output: "null",
    says: /returned nothing/,
  }),
  python("input at the top level", "def solution(a, t): return 0\ninput()", {
    status: "runtime-error",
    says: /read the standard input/,
  }),
  python("an exit", "def solution(a, t):\n    print(10)\n    exit()", {
    status: "runtime-error",
    says: /Use return/,
  }),

  script(
    "a test call, an undeclared global and names like the driver's",
    `function process(json) { total = json.reduce((a, b) => a + b); }
function solution(text, lines) { process(text); return total + lines }
console.log(solution([1], 1)) // 2`,
    { ...right, printed: "2\n" },
  ),
  script("an exported arrow", "export const solution = (a, t) => [BigInt(t), -0, [a[0]]]", {
    output: "[4,0,[3]]",
  }),
  script(
    "every type",
    "var solution = (w, b, r, n) => b === 2n ** 53n + 1n && r[1] === -1e-7 && !n.length && w",
    right,
    ECHOED,
  ),
  script("a crash", "function solution(a, t) {\n  return a[t].length;\n}", crashed(2)),
  script("an open bracket", "function solution(a, t) {\n  return 0;\n", {
    status: "compile-error",
    line: 2,
  }),
  script(
    "a misspelt name",
    "// My solution\nfunction soluton(a, t) {}",
    refused(/function solution\(numbers, target\)/),
  ),
  typed(
    "types",
    "function solution(a: number[], t: number): number {\n  return a.reduce((x, y) => x + y, t);\n}",
  ),

  cpp(
    "a leftover main, macros, prints, a reference and a default",
    `#include <iostream>
#include <vector>
#define int long long
using namespace std;
int total, read;
int solution(const vector<int>& a, int t, int at = 0) {
  if (at == 0) cout << "debug";
  return at == a.size() ? total + t : (total += a[at], solution(a, t, at + 1));
}
signed main() { cout << "main"; }`,
    { ...right, printed: "debug" },
  ),
  cpp(
    "LeetCode's class and headers",
    "class Solution {\npublic:\n  vector<bool> addUp(vector<int> &a, int t) { return {*max_element(a.begin(), a.end()) == 3, t == 0}; }\n};",
    { output: "[true,false]" },
    { signature: leetCode },
  ),
  cpp(
    "every type",
    `#include <string>
#include <vector>
using namespace std;
vector<vector<string>> solution(vector<vector<string>> w, long long b, vector<double> r, vector<vector<int>> n) {
  if (b != 9007199254740993LL || r[1] != -1e-7 || !n.empty()) w.clear();
  return w;
}`,
    right,
    ECHOED,
  ),
  cpp(
    "an error of its own",
    "#include <vector>\nint solution(std::vector<int> a, int t) {\n  return b;\n}",
    { status: "compile-error", line: 3 },
  ),
  cpp(
    "parameters in the wrong order",
    "#include <vector>\nint solution(int t, std::vector<int> a) { return 0; }",
    refused(/int solution\(vector<int> numbers, int target\)/),
  ),
];
