import { javascript } from "../javascript/language.ts";
import type { ScriptOptions } from "../javascript/sandbox/compile.ts";
import { scriptStarter } from "../javascript/starter.ts";
import type { ProgrammingLanguage } from "../language.ts";

const options: ScriptOptions = { hasTypes: true };

export const typescript: ProgrammingLanguage<"typescript"> = {
  id: "typescript",
  name: "TypeScript",
  file: "main.ts",
  functionFile: "solution.ts",
  extensions: [".ts", ".mts", ".cts"],
  runWith: "node",
  comment: "//",
  grammar: "typescript",
  indent: 2,
  editorGrammar: async () =>
    (await import("@codemirror/lang-javascript")).javascript({ typescript: true }),
  starter: (outline) => scriptStarter(outline, true),
  allowance: javascript.allowance,
  missingValue: javascript.missingValue,
  listing: { tab: 1, program: "solve.ts", extension: "ts" },
  page: { worker: "javascript", options, shrinkMs: 1000 },
};
