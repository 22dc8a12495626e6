import type { ProgrammingLanguage } from "../language.ts";
import { cppStarter } from "./starter.ts";

export const cpp: ProgrammingLanguage<"cpp"> = {
  id: "cpp",
  name: "C++",
  file: "main.cpp",
  functionFile: "solution.cpp",
  extensions: [".cpp", ".cc", ".cxx", ".c++"],
  alsoCompiles: { C: ".c" },
  comment: "//",
  grammar: "cpp",
  indent: 4,
  editorGrammar: async () => (await import("@codemirror/legacy-modes/mode/clike")).cpp,
  starter: cppStarter,
  allowance: { times: 1, plusSeconds: 0 },
  listing: {
    tab: 4,
    program: "main.cpp",
    extension: "cpp",
    print: (text) => `__builtin_printf("${text}");`,
  },
};
