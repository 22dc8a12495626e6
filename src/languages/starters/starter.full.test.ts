// Each starter gets a print of all that it has read, which must be its input again.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { defineFormat, list, numbers } from "../../core/format.ts";
import { word } from "../../core/formats/word-types.ts";
import { signatureOf } from "../function/signature.ts";
import { wrapFunction } from "../function/wrap.ts";
import { compileProgram } from "../program.ts";
import { programmingLanguages } from "../registry.ts";
import { formats } from "./formats.fixture.ts";
import { everyRead } from "./outline.ts";
import { planOf } from "./plan.ts";
import { starter } from "./starter.ts";

const folder = mkdtempSync(join(tmpdir(), "puri-starter-"));
afterAll(() => rmSync(folder, { recursive: true }));

const freeAndEmpty = [
  defineFormat([
    numbers({ N: { min: 1, max: 9 } }),
    list("words", { length: { min: 0, max: 3 }, cells: word({ length: { min: 1, max: 3 } }) }),
    numbers({ M: { min: 1, max: 9 } }),
  ]),
  "1\n\n2\n",
];
const all = Object.entries({ ...formats, freeAndEmpty }).map(([name, [format, input]]) => ({
  name,
  format,
  input,
}));
const programs = all.filter(({ format }) => !format.call);

const script = {
  dump: (name) => `dump(${name});`,
  batch: (
    starters,
  ) => `const dump = (x) => typeof x === "object" ? Object.values(x).forEach(dump) : console.log("<" + x + ">");
    const fs = require("fs");
    [${starters.map((each) => `() => {${each.replace(/.*fs.*\n/, "")}}`)}][process.argv[2]]();`,
};

/** `batch` makes one program of many starters, which runs the one that its argument numbers. */
const dialects = {
  javascript: script,
  typescript: script,
  python: {
    dump: (name) => `dump(${name});`,
    batch: (starters) => `import sys
def dump(x): [dump(y) for y in x] if isinstance(x, (list, tuple)) else print(f"<{x}>")
exec(${JSON.stringify(starters)}[int(sys.argv[1])])`,
  },
  java: {
    dump: (name) => `Main.dump(${name});`,
    batch: (starters) => `import java.io.*; import java.util.*;
public class Main {
  static void dump(Object x) {
    if (x instanceof List) for (Object y : (List<?>) x) dump(y);
    else if (x.getClass().isArray()) for (int i = 0; i < java.lang.reflect.Array.getLength(x); i++) dump(java.lang.reflect.Array.get(x, i));
    else if (!x.getClass().isLocalClass()) System.out.println("<" + x + ">");
    else try { for (var field : x.getClass().getDeclaredFields()) dump(field.get(x)); } catch (Exception e) { throw new Error(e); }
  }
  public static void main(String[] args) throws IOException {
    ${starters.map((_, at) => `if (args[0].equals("${at}")) Main${at}.main(args);`).join("\n")}
  }
}
${starters.map((each, at) => each.replace(/.*public class Main/s, `class Main${at}`)).join("")}`,
  },
  cpp: {
    dump: (name, columns) =>
      columns
        ? `for (auto& each : ${name}) ${columns.map((column) => `dump(each.${column})`)};`
        : `dump(${name});`,
    batch: (
      starters,
    ) => `${[...new Set(starters.flatMap((each) => each.match(/#include.*\n/g)))].join("")}
template <class T> void dump(T x) { std::cout.precision(15); std::cout << "<" << x << ">"; }
template <class T> void dump(std::vector<T> x) { for (auto& y : x) dump(y); }
${starters.map((each, at) => `namespace n${at} {${each.replace(/#include.*\n/g, "").replace("int main", "void run")}}`).join("\n")}
int main(int, char** args) { void (*all[])() = {${starters.map((_, at) => `n${at}::run`)}}; all[std::stoi(args[1])](); }`,
  },
};

function echoing(format, language) {
  const { dump } = dialects[language.id];
  const reads = planOf(format);
  const dumps = (reads.find(({ kind }) => kind === "cases")?.reads ?? reads).flatMap((read) => {
    if (read.kind === "numbers") return read.values.map(({ name }) => dump(name));
    if (read.kind === "commands") return [];
    return dump(read.name, read.values?.length > 1 && read.values.map(({ name }) => name));
  });
  const lines = starter({ format, samples: [] }, language, "en").split("\n");
  for (const values of everyRead(reads).flatMap(({ commands = {} }) => Object.values(commands))) {
    const at = lines.findLastIndex((line) =>
      values.some(({ name }) => new RegExp(`\\b${name}\\b`).test(line)),
    );
    if (at >= 0) lines[at] += `; ${values.map(({ name }) => dump(name)).join(" ")}`;
  }
  return lines.join("\n").replace(/(\/\/|#) Your solution.*/, dumps.join(" "));
}

/** By format: the values, where they are not simply the input's words. */
const VALUES = {
  sentences: "f(a[i] and.| .",
  emptyLines: "3|ab||",
  emptyBetween: "abc||3",
  commands: "14|1|2|3",
  cases: "4|3|2|0|0|3|2|1|1|1|0|0",
  casesToEndLine: "2|1|0|1|1|2|0|1",
  rowsToEndLine: "0|1|2|3",
  freeSizes: "3|2|1099511627776|#|#|#|#|#|.|1|2|3|4|5|6",
  linesAfterNumbers: "1| a b|7|ab|c| x|y z",
  boardsToEndLine: "1|2|3|4|5|6|7|8",
  sameNames: "3|ab|1|5|c|4",
};
const plain = (value) => (/^\d\.\d/.test(value) || /e-/.test(value) ? `${Number(value)}` : value);

describe.each(programmingLanguages)("$name", { timeout: 120_000 }, (language) => {
  const compile = (text) => compileProgram(join(folder, language.file), text);
  const run = async (program, input, args = []) =>
    (await program.run([input], { args, timeoutMs: 30_000 }))[0];

  test("starters read every value of every kind of part", async () => {
    const program = await compile(
      dialects[language.id].batch(programs.map(({ format }) => echoing(format, language))),
    );
    for (const [at, { name, input }] of programs.entries()) {
      const { stdout, stderr } = await run(program, input, [`${at}`]);
      const read = [...stdout.matchAll(/<(.*?)>/g)].map(([, value]) => plain(value));
      expect(read, `${name}: ${stderr}`).toEqual(
        (VALUES[name]?.split("|") ?? input.trim().split(/\s+/)).map(plain),
      );
    }
  });

  test("a starter for lines of output prints them inside the loop over cases", async () => {
    const [format, input] = formats.cases;
    const source = starter({ format, samples: [{ input, output: "1\n2\n3\n" }] }, language, "en");
    const add = {
      python: "answer += [K, 0]",
      java: "answer.add(K); answer.add(0);",
      cpp: "answer = {K, 0};",
    };
    const filled = source.replace(
      /(\/\/|#) Your solution.*/,
      add[language.id] ?? "answer.push(K, 0);",
    );
    expect((await run(await compile(filled), input)).stdout).toBe("2\n0\n1\n0\n");
  });

  test("the empty function takes every kind of argument", async () => {
    const [format, input] = formats.functionOfMany;
    const source = starter({ format, samples: [] }, language, "ko");
    const wrapped = wrapFunction({ language, source, signature: signatureOf(format) }, "en");
    const { stdout, stderr } = await run(await compile(wrapped.source), input);
    expect(wrapped.resultOf({ status: "finished", output: stdout }).output, stderr).toBe("[]");
  });
});
