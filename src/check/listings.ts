import type { Line, Regions } from "../core/listing.ts";
import { localized } from "../core/messages.ts";
import { didYouMean, suggest } from "../core/suggest.ts";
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
      localized({
        en: `${edit.place}: the edit "${name}" changes no ${label} file. Add "--- ${program && nameOf(program)}" with the lines that change, or limit its mistake with "languages".`,
        ko: `${edit.place}: "${name}" 수정은 ${label} 파일을 바꾸지 않습니다. "--- ${program && nameOf(program)}" 줄과 바뀌는 줄들을 추가하거나, 그 실수가 나오는 언어를 "languages"로 한정하세요.`,
      }),
    ];
  }
  if (!regions[name]?.length) {
    return [
      localized({
        en: `No ${label} file of ${folder.path} has code in a region "${name}". Put it between "${comment} region: ${name}" and "${comment} endregion".`,
        ko: `${folder.path}의 어느 ${label} 파일에도 "${name}" 영역의 코드가 없습니다. 코드를 "${comment} region: ${name}" 줄과 "${comment} endregion" 줄 사이에 넣으세요.`,
      }),
    ];
  }
  // A mistake is shown as a difference, which nobody steps through.
  if (folder.mistakes.some(({ id }) => id === name)) return [];
  const lit = stepsIn(regions[name]);
  return stepsIn(original[name])
    .filter((step) => !lit.includes(step))
    .map((step) =>
      localized({
        en: `The step "${step}" lights no line of the ${label} region "${name}". Put "${comment} step: ${step}" after the lines that it is about.`,
        ko: `"${step}" 단계에서 ${label}의 "${name}" 영역에 강조되는 줄이 없습니다. 그 단계에 해당하는 줄 뒤에 "${comment} step: ${step}" 줄을 넣으세요.`,
      }),
    );
}

/** The faults that keep a region from being listed in every language. */
export function regionFaults(folder: SolverFolder, name: string): string[] {
  const known = Object.keys(knownRegions(folder) ?? {});
  if (known.includes(name)) {
    return listedLanguages.flatMap((language) => gapsIn(folder, language, name));
  }
  const near = suggest(name, known);
  const fix = near
    ? didYouMean(near)
    : { en: `Mark it with "// region: ${name}".`, ko: `"// region: ${name}" 주석으로 표시하세요.` };
  return [
    localized({
      en: `${folder.path} has no region "${name}". ${fix.en}`,
      ko: `${folder.path}에는 "${name}" 영역이 없습니다. ${fix.ko}`,
    }),
  ];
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
      name: {
        en: `and the other ${language.name} files have every region and step`,
        ko: `이 파일과 다른 ${language.name} 파일에 영역과 단계가 빠짐없이 있는지`,
      },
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
