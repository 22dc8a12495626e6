import { languageOfFile, programmingLanguages } from "../../languages/registry.ts";

/**
 * The ids of the languages that a reader can run through this element of a built page: the judge's
 * desk, the foot of a fence, or the mark of a note whose reference is a program.
 */
export function languagesRunBy(attributes: Record<string, string>): string[] {
  switch (attributes.class) {
    case "desk":
      return "data-solver" in attributes ? programmingLanguages.map(({ id }) => id) : [];
    case "run-bar":
      return /"language":"(\w+)"/.exec(attributes["data-run"] ?? "")?.slice(1) ?? [];
    case "follow-input": {
      const language = languageOfFile(attributes["data-reference"] ?? "");
      return language ? [language.id] : [];
    }
    default:
      return [];
  }
}
