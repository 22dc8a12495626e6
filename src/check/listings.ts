import type { Line, Regions } from "../core/listing.ts";
import { suggest } from "../core/suggest.ts";
import { type ListedLanguage, listedLanguages } from "../languages/registry.ts";
import { cut, nameOf } from "../problems/cut.ts";
import { firstLanguage, programFile } from "../problems/sources.ts";
import { assemble } from "../site/code/assemble.ts";
import { unhighlighted } from "../site/code/listing.ts";
import { type Check, refuse } from "./check.ts";
import type { SolverFolder } from "./solver-folder.ts";

/** Filled by this file's claims, for the later checks. A language whose markers are broken is absent. */
const assembled = new WeakMap<SolverFolder, Map<ListedLanguage, Regions | undefined>>();

export function knownRegions(folder: SolverFolder): Regions | undefined {
  return assembled.get(folder)?.get(firstLanguage(folder.sources));
}

export const stepsIn = (lines: readonly Line[]): string[] =>
  lines.flatMap(({ steps }) => steps ?? []);

function gapsIn(folder: SolverFolder, language: ListedLanguage, name: string): string[] {
  const [original, regions] = [knownRegions(folder), assembled.get(folder)?.get(language)];
  if (!original || !regions) return [];
  const { name: label, comment } = language;
  const program = programFile(folder.sources, language);
  const edit = folder.sources.edits.get(name);
  if (edit && !regions[name]) {
    return [
      `${edit.place}: the edit "${name}" changes no ${label} file. Add "--- ${program && nameOf(program)}" with the lines that change, or limit its mistake with "languages".`,
    ];
  }
  if (!regions[name]?.length) {
    return [
      `No ${label} file of ${folder.path} has code in a region "${name}". Put it between "${comment} region: ${name}" and "${comment} endregion".`,
    ];
  }
  // A mistake is shown as a difference, which nobody steps through.
  if (folder.mistakes.some(({ id }) => id === name)) return [];
  const lit = stepsIn(regions[name]);
  return stepsIn(original[name])
    .filter((step) => !lit.includes(step))
    .map(
      (step) =>
        `The step "${step}" lights no line of the ${label} region "${name}". Put "${comment} step: ${step}" after the lines that it is about.`,
    );
}

/** The faults that keep a region from being listed in every language. */
export function regionFaults(folder: SolverFolder, name: string): string[] {
  const known = Object.keys(knownRegions(folder) ?? {});
  if (known.includes(name)) {
    return listedLanguages.flatMap((language) => gapsIn(folder, language, name));
  }
  const near = suggest(name, known);
  const fix = near ? `Did you mean "${near}"?` : `Mark it with "// region: ${name}".`;
  return [`${folder.path} has no region "${name}". ${fix}`];
}

export const listingsAreWhole: Check = (folder) => {
  const { mistakes, sources } = folder;
  const first = firstLanguage(sources);
  const all = new Map<ListedLanguage, Regions | undefined>();
  assembled.set(folder, all);
  return listedLanguages
    .flatMap((language) => programFile(sources, language) ?? [])
    .sort((a, b) => Number(b.language === first) - Number(a.language === first))
    .map(({ path, language }) => ({
      file: path,
      name: `and the other ${language.name} files have every region and step`,
      async verify() {
        all.set(language, await assemble(sources, mistakes, language, unhighlighted));
        const own = sources.own.filter((file) => file.language === first);
        const names = own.flatMap((file) => cut(file).regions.map(({ name }) => name));
        refuse(
          [...names, ...mistakes.map(({ id }) => id)].flatMap((name) =>
            gapsIn(folder, language, name),
          ),
        );
      },
    }));
};
