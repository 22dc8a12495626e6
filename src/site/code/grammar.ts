import { type BundledLanguage, bundledLanguages } from "shiki/langs";

/** Names that people write and Shiki does not know. */
const ALIASES = new Map(
  Object.entries({
    cc: "cpp",
    cxx: "cpp",
    hpp: "cpp",
    "g++": "cpp",
    cplusplus: "cpp",
    h: "c",
    gcc: "c",
    pypy: "python",
    golang: "go",
    node: "javascript",
    nodejs: "javascript",
    "node.js": "javascript",
    mysql: "sql",
    oracle: "sql",
    postgresql: "sql",
    sqlite: "sql",
    자바: "java",
    파이썬: "python",
    코틀린: "kotlin",
    자바스크립트: "javascript",
  }),
);

/** The grammar for a name in any case, with or without a version: `JAVA`, `C++17`, `Python3`. */
export function grammarNamed(name: string): BundledLanguage | undefined {
  const lower = name.normalize("NFKC").toLowerCase();
  return [lower, lower.replace(/[\d.]+$/, "")]
    .map((candidate) => ALIASES.get(candidate) ?? candidate)
    .find((candidate): candidate is BundledLanguage => Object.hasOwn(bundledLanguages, candidate));
}
