import type { ProgrammingLanguage } from "../language.ts";
import { javaStarter } from "./starter.ts";

/** How many times slower than a JVM the built-in Java may be. */
export const SLOWDOWN = 5;

export const java: ProgrammingLanguage<"java"> = {
  id: "java",
  name: "Java",
  file: "Main.java",
  functionFile: "Solution.java",
  extensions: [".java"],
  runWith: "java",
  comment: "//",
  grammar: "java",
  indent: 4,
  editorGrammar: async () => (await import("@codemirror/legacy-modes/mode/clike")).java,
  starter: javaStarter,
  allowance: { times: 2, plusSeconds: 1 },
  listing: {
    tab: 2,
    program: "Main.java",
    extension: "java",
    print: (text) => `System.out.print("${text}");`,
  },
  page: { worker: "java", downloads: "tree-sitter", slowdown: SLOWDOWN, shrinkMs: 1000 },
};
