import { type Line, type Regions, WHOLE_PROGRAM } from "../../core/listing.ts";
import { localized } from "../../core/messages.ts";
import type { Mistake } from "../../core/problem.ts";
import { type ListedLanguage, listedAs } from "../../languages/registry.ts";
import { cut, type Region, type SourceFile } from "../../problems/cut.ts";
import { type FolderSources, firstLanguage, programFile } from "../../problems/sources.ts";
import { difference } from "./difference.ts";
import { editListing } from "./edit-listing.ts";
import { listing } from "./listing.ts";
import { programLines } from "./program.ts";

/** A problem's listings in one language, or nothing if it has no program in that language. */
export async function assemble(
  folder: FolderSources,
  mistakes: readonly Pick<Mistake, "id" | "replaces" | "languages">[],
  language: ListedLanguage,
  list: typeof listing = listing,
): Promise<Regions | undefined> {
  const program = programFile(folder, language);
  if (!program) return undefined;

  const found = regionsIn(folder, language);
  for (const [name, original] of regionsIn(folder, firstLanguage(folder))) {
    const translated = found.get(name);
    // A mistake is shown as a difference, which nobody steps through.
    if (translated && !mistakes.some(({ id }) => id === name)) checkSteps(original, translated);
  }

  const plain: Regions = { [WHOLE_PROGRAM]: await list(program, programLines(program)) };
  const listPart: typeof listing = async (...part) => (await list(...part)).map(withoutExport);
  for (const { name, file, lines } of found.values()) plain[name] = await listPart(file, lines);
  const files = folder.own.filter((file) => file.language === language);
  for (const [name, edit] of folder.edits) {
    const region = found.get(name);
    if (region && files.includes(region.file)) {
      throw new Error(
        localized({
          en: `${edit.place}: there is already a region "${name}", at ${region.place}. Rename one.`,
          ko: `${edit.place}: "${name}" 영역이 ${region.place}에 이미 있습니다. 한쪽의 이름을 바꾸세요.`,
        }),
      );
    }
    const isMistake = mistakes.some(({ id }) => id === name);
    const lines = await editListing(files, edit, isMistake, listPart);
    if (lines.length > 0) plain[name] = lines;
  }

  const regions = { ...plain };
  for (const { id, replaces, languages } of mistakes) {
    const only = languages?.flatMap((each) => listedAs(each) ?? []);
    if (only?.length && !only.includes(language)) {
      const [first] = only;
      const possible = mistakes.filter(
        (each) => each.languages?.map(listedAs).includes(first) ?? true,
      );
      const own = await assemble(folder, possible, first, list);
      const note = `${first.comment} Only in ${only.map(({ name }) => name).join(" and ")}.`;
      if (own?.[id]) regions[id] = [{ html: `<span class=tc>${note}</span>` }, ...own[id]];
      continue;
    }
    if (!replaces) continue;
    const wrong = found.get(id);
    if (!wrong && language !== firstLanguage(folder) && !languages) continue;
    if (!wrong) {
      const { comment } = language;
      throw new Error(
        localized({
          en: `${folder.path}/mistakes.${language.listing.extension}: mistake "${id}" has no region. Put its wrong code between "${comment} region: ${id}" and "${comment} endregion".`,
          ko: `${folder.path}/mistakes.${language.listing.extension}: "${id}" 실수의 영역이 없습니다. 틀린 코드를 "${comment} region: ${id}" 줄과 "${comment} endregion" 줄 사이에 넣으세요.`,
        }),
      );
    }
    if (!found.has(replaces)) {
      throw new Error(
        localized({
          en: `${wrong.place}: mistake "${id}" replaces region "${replaces}", which no ${language.name} file of ${folder.path} has. Mark that region, or name one of: ${[...found.keys()].join(", ")}.`,
          ko: `${wrong.place}: "${id}" 실수는 "${replaces}" 영역을 대신하는데, ${folder.path}의 ${language.name} 파일에는 그 영역이 없습니다. 영역을 표시하거나 다음 중 하나를 적으세요: ${[...found.keys()].join(", ")}.`,
        }),
      );
    }
    regions[id] = difference(plain[replaces], plain[id]);
    if (!regions[id].some((line) => line.change)) {
      throw new Error(
        localized({
          en: `${wrong.place}: region "${id}" is the same as "${replaces}", so its listing would show no mistake. Widen both to take in the wrong line.`,
          ko: `${wrong.place}: "${id}" 영역이 "${replaces}" 영역과 똑같아서 코드에 실수가 드러나지 않습니다. 틀린 줄이 들어가도록 두 영역을 넓히세요.`,
        }),
      );
    }
  }
  return regions;
}

/** Who imports a function is no part of its idea, and must not show up as part of a mistake. */
function withoutExport(line: Line): Line {
  return { ...line, html: line.html.replace(/^(<span class=tk>)export /, "$1") };
}

/** A problem's own region wins over a shared one of the same name, and that over a stock one. */
function regionsIn(folder: FolderSources, language: ListedLanguage): Map<string, Region> {
  return new Map(
    [folder.stock, folder.shared, folder.own].flatMap((files) => [...byName(files, language)]),
  );
}

function byName(files: readonly SourceFile[], language: ListedLanguage): Map<string, Region> {
  const regions = new Map<string, Region>();
  for (const file of files.filter((file) => file.language === language)) {
    for (const region of cut(file).regions) {
      const first = regions.get(region.name);
      if (first) {
        throw new Error(
          localized({
            en: `${region.place}: there is already a region "${region.name}", at ${first.place}. Rename one of them.`,
            ko: `${region.place}: "${region.name}" 영역이 ${first.place}에 이미 있습니다. 둘 중 하나의 이름을 바꾸세요.`,
          }),
        );
      }
      regions.set(region.name, region);
    }
  }
  return regions;
}

function checkSteps(original: Region, translated: Region): void {
  const steps = ({ lines }: Region) => lines.flatMap((line) => line.step ?? []);
  const missing = steps(original).find((name) => !steps(translated).includes(name));
  if (!missing) return;
  const { comment } = translated.file.language;
  throw new Error(
    localized({
      en: `${translated.place}: region "${translated.name}" lacks the step "${missing}" that it has at ${original.place}. Add the line "${comment} step: ${missing}" at the same point.`,
      ko: `${translated.place}: "${translated.name}" 영역에 "${missing}" 단계가 없습니다. ${original.place}에는 있는 단계입니다. 같은 자리에 "${comment} step: ${missing}" 줄을 넣으세요.`,
    }),
  );
}
