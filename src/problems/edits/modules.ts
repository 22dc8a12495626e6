// The modules that edits stand for. `./mistakes.diff` exports, by the name of each of its edits,
// the exports of the TypeScript files that the edit changes; `./solve.ts?edit=name` is such a file.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { Failure } from "../../core/failure.ts";
import { memo } from "../../core/memo.ts";
import { localized } from "../../core/messages.ts";
import { listedAs, solverLanguage } from "../../languages/registry.ts";
import { applyEdit } from "./apply.ts";
import { type Edit, filesOf, parseEdits } from "./parse.ts";
import { scoped } from "./scoped.ts";

export interface EditedModule {
  source: string;
  /** The files that it was made from. */
  madeFrom: string[];
}

const AUTHOR_FAULTS = new URL("../../core/author-faults.ts", import.meta.url).href;

/** Each of a folder's edits is a module, and they all read the same files. */
const parsedOnce = memo((files) => parseEdits(JSON.parse(files)));

const shown = (file: string): string => `solvers/${basename(dirname(file))}/${basename(file)}`;
const read = (file: string) => ({ path: shown(file), text: readFileSync(file, "utf8") });

/** The folder's `reference`. It is read from the text, since a module cannot be loaded while this one is made. */
function referenceBeside(file: string): string | undefined {
  const problem = join(dirname(file), "problem.ts");
  const text = existsSync(problem) ? readFileSync(problem, "utf8") : "";
  const name = /\breference["']?\s*:\s*["'`]([^"'`]+)/.exec(text)?.[1];
  return name && existsSync(join(dirname(file), name)) ? name : undefined;
}

/** An edited program stands where a `solve` would. The judge runs its `source`, and nothing can call it. */
function editedProgram(file: string, edit: Edit): string {
  const language = listedAs(extname(file).slice(1)) ?? solverLanguage;
  const { text } = applyEdit({ ...read(file), language }, edit);
  const fault = JSON.stringify(["uncallableEdit", edit.name, shown(file)]);
  return `solve: Object.assign(() => { throw new Error(authorFault(...${fault})); }, { source: ${JSON.stringify(text)} })`;
}

function indexOf(file: string, edits: Edit[], reference?: string): string {
  const imports: string[] = [];
  const entries = edits.map((edit) => {
    const modules = filesOf(edit)
      .filter((name) => name.endsWith(".ts") && name !== reference)
      .map((name) => {
        if (!readdirSync(dirname(file)).includes(name)) {
          throw new Failure(
            localized({
              en: `${edit.place}: "${edit.name}" changes ${name}, which is not in its folder. Correct the name.`,
              ko: `${edit.place}: "${edit.name}" 수정이 바꾸는 ${name} 파일이 같은 폴더에 없습니다. 이름을 고치세요.`,
            }),
          );
        }
        const specifier = JSON.stringify(`./${name}?edit=${encodeURIComponent(edit.name)}`);
        imports.push(`import edited${imports.length} from ${specifier};`);
        return `...edited${imports.length - 1}`;
      });
    if (reference && filesOf(edit).includes(reference) && !filesOf(edit).includes("solve.ts")) {
      modules.push(editedProgram(join(dirname(file), reference), edit));
    }
    return `${JSON.stringify(edit.name)}: { ${modules.join(", ")} }`;
  });
  if (reference) imports.push(`import { authorFault } from ${JSON.stringify(AUTHOR_FAULTS)};`);
  return [...imports, `export default { ${entries.join(", ")} };`].join("\n");
}

/** An edited solver reports to the right one's `step`, so that a figure can watch either. */
function sharingSteps(source: string, name: string): string {
  const shared = source.replace(/(?<=export const step = )reporter\b[^(]*\(\)/, "rightStep");
  if (shared === source) return source;
  return `${shared}\nimport { step as rightStep } from ${JSON.stringify(`./${name}`)};`;
}

/** A quick test that the id or URL of every such module passes. */
export const MAY_BE_EDITED = /\.diff$|[?&]edit=/;

/** The module for a `.diff` file, or for a source file with `?edit=name`. Nothing for any other. */
export function editedModule(file: string, query: string): EditedModule | undefined {
  const name = new URLSearchParams(query).get("edit");
  if (!name && (query || !file.endsWith(".diff"))) return undefined;
  const diffs = readdirSync(dirname(file))
    .filter((each) => each.endsWith(".diff"))
    .sort()
    .map((each) => join(dirname(file), each));
  const edits = parsedOnce(JSON.stringify(diffs.map(read)));
  const madeFrom = [file, ...diffs];
  if (!name) {
    const own = [...edits.values()].filter(({ place }) => place.startsWith(`${shown(file)}:`));
    const reference = referenceBeside(file);
    if (reference) madeFrom.push(join(dirname(file), reference));
    return { source: indexOf(file, own, reference), madeFrom };
  }
  const edit = edits.get(name);
  if (!edit)
    throw new Failure(
      localized({
        en: `No .diff file beside ${shown(file)} has an edit "${name}". Add it.`,
        ko: `${shown(file)} 옆의 어느 .diff 파일에도 "${name}" 수정이 없습니다. 추가하세요.`,
      }),
    );
  const { text } = applyEdit({ ...read(file), language: solverLanguage }, edit);
  try {
    return { source: scoped(sharingSteps(text, basename(file))), madeFrom };
  } catch (error) {
    const cause = (error as Error).message.replace(/\.$/, "");
    throw new Failure(
      localized({
        en: `${edit.place}: after the edit "${name}", ${shown(file)} does not load: ${cause}.`,
        ko: `${edit.place}: "${name}" 수정을 적용하면 ${shown(file)} 파일을 불러올 수 없습니다: ${cause}.`,
      }),
    );
  }
}
