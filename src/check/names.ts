import { localized } from "../core/messages.ts";
import { particle } from "../core/particle.ts";
import { didYouMean, suggest } from "../core/suggest.ts";
import { type Check, refuse } from "./check.ts";
import { knownRegions, regionFaults } from "./listings.ts";
import type { Mention } from "./notes.ts";
import type { SolverFolder } from "./solver-folder.ts";

const KINDS = {
  figure: { ko: "그림", key: "figures", file: "figures.ts" },
  value: { ko: "값", key: "values", file: "figures.ts" },
  mark: { ko: "표식", key: "marks", file: "problem.ts" },
};

function faultsOf(folder: SolverFolder, { kind, name }: Mention): string[] {
  if (kind === "solver") return [];
  if (kind === "region") return knownRegions(folder) ? regionFaults(folder, name) : [];
  const { figures, values, problem, path } = folder;
  const known = { figure: figures, value: values, mark: problem.marks ?? {} }[kind];
  // Unknown only when figures.ts did not load, which has been reported.
  if (!known || Object.hasOwn(known, name)) return [];
  const near = suggest(name, Object.keys(known));
  const { ko, key, file } = KINDS[kind];
  const fix = near
    ? didYouMean(near)
    : { en: `Add it to "${key}" in ${file}.`, ko: `${file}의 "${key}"에 추가하세요.` };
  return [
    localized({
      en: `${path} has no ${kind} "${name}". ${fix.en}`,
      ko: `${path}에는 "${name}" ${particle(ko, "이/가")} 없습니다. ${fix.ko}`,
    }),
  ];
}

export const namesExist: Check = (folder) =>
  Object.entries(folder.mentions)
    .filter(([, mentions]) => mentions.length > 0)
    .map(([file, mentions]) => ({
      file,
      name: {
        en: "names only figures, values, marks and regions that exist",
        ko: "노트에 적힌 그림, 값, 표식, 영역이 모두 있는지",
      },
      verify: () =>
        refuse(
          mentions.flatMap((mention) =>
            faultsOf(folder, mention).map((fault) =>
              localized({
                en: `Line ${mention.line}: ${fault}`,
                ko: `${mention.line}번째 줄: ${fault}`,
              }),
            ),
          ),
        ),
    }));
