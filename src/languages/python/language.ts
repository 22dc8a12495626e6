import type { ProgrammingLanguage } from "../language.ts";
import { pythonStarter } from "./starter.ts";

export const python: ProgrammingLanguage<"python"> = {
  id: "python",
  name: "Python",
  file: "main.py",
  functionFile: "solution.py",
  extensions: [".py", ".py3", ".pyw"],
  runWith: "python3",
  comment: "#",
  grammar: "python",
  indent: 4,
  editorGrammar: async () => (await import("@codemirror/lang-python")).python(),
  starter: pythonStarter,
  allowance: { times: 3, plusSeconds: 2 },
  listing: {
    tab: 3,
    program: "main.py",
    extension: "py",
    print: (text) => `__import__("sys").stdout.write("${text}");`,
  },
  page: { worker: "python", downloads: "pyodide", preloads: true, slowdown: 1.5, shrinkMs: 2500 },
};
