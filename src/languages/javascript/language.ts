import type { ProgrammingLanguage } from "../language.ts";
import { scriptStarter } from "./starter.ts";

export const javascript: ProgrammingLanguage<"javascript"> = {
  id: "javascript",
  name: "JavaScript",
  file: "main.js",
  functionFile: "solution.js",
  extensions: [".js", ".mjs", ".cjs"],
  runWith: "node",
  comment: "//",
  grammar: "javascript",
  indent: 2,
  editorGrammar: async () => (await import("@codemirror/lang-javascript")).javascript(),
  starter: (outline) => scriptStarter(outline, false),
  allowance: { times: 3, plusSeconds: 2 },
  missingValue: /\b(NaN|undefined)\b/,
  listing: { tab: 5, program: "main.js", extension: "js" },
  page: { worker: "javascript", shrinkMs: 1000 },
};
