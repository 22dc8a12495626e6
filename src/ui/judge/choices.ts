import type { Text } from "../../core/text.ts";
import { guessLanguages } from "../../languages/guess.ts";
import type { ProgrammingLanguage } from "../../languages/language.ts";
import { languageOfFile, programmingLanguages } from "../../languages/registry.ts";

/** An entry of the judge's language menu. */
export type LanguageChoice = Pick<ProgrammingLanguage, "id" | "file" | "indent" | "starter"> &
  Partial<Pick<ProgrammingLanguage, "editorGrammar" | "functionFile" | "page" | "runWith">> & {
    name: Text;
  };

/** Any language that Puri does not know. The terminal judges it through `--command`. */
export const otherLanguage: LanguageChoice = {
  id: "other",
  name: { en: "Other", ko: "그 밖의 언어" },
  file: "main.txt",
  indent: 4,
  starter: () => [],
};

/** Languages that the terminal compiles with another's toolchain, such as C. */
const related = programmingLanguages.flatMap(({ alsoCompiles = {}, indent, editorGrammar }) =>
  Object.entries(alsoCompiles).map(
    ([name, ending]): LanguageChoice => ({
      id: ending.slice(1),
      name,
      file: `main${ending}`,
      indent,
      editorGrammar,
      starter: () => [],
    }),
  ),
);

export const choices: readonly LanguageChoice[] = [
  ...programmingLanguages,
  ...related,
  otherLanguage,
];

/** A page opens on the first: the site's `codeLanguage`, or else the language of the note's reference program. */
export function menuOf(codeLanguage?: string, reference = ""): LanguageChoice[] {
  const first = codeLanguage ?? languageOfFile(reference)?.id;
  return choices.toSorted((a, b) => Number(b.id === first) - Number(a.id === first));
}

export const choiceWithId = (id: string): LanguageChoice =>
  choices.find((choice) => choice.id === id) ?? otherLanguage;

/** The choice that a file's name implies, if any. A final `.txt` is ignored, since Notepad adds it. */
export function choiceForFile(file: string): LanguageChoice | undefined {
  const name = file.replace(/\.txt$/i, "");
  const ending = /\.([^.]+)$/.exec(name)?.[1].toLowerCase();
  return ending
    ? (languageOfFile(name) ?? related.find(({ id }) => id === ending) ?? otherLanguage)
    : undefined;
}

/** The language that some code is plainly in, if that is not `chosen`. */
export function likelierChoice(code: string, chosen: LanguageChoice): LanguageChoice | undefined {
  const likely = guessLanguages(code);
  if (!programmingLanguages.some(({ id }) => id === chosen.id) || likely.includes(chosen.id))
    return;
  return choices.find(({ id }) => id === likely[0]);
}
