// An author's mistakes that are raised by code which pages load too. The words are for the terminal,
// so a built site has only their names (`site/build/lean-bundle.ts`).
import { localized } from "./messages.ts";
import { say, type Text } from "./text.ts";

const faults = {
  /** A sample or a preset that its format cannot read. */
  misfit: (cause: Text): Text => cause,
  unknownShape: (shape: string, names: string[]): Text => ({
    en: `There is no shape named "${shape}". Use one of: ${names.join(", ")}.`,
    ko: `shapes에 "${shape}" 유형이 없습니다. 다음 중 하나를 쓰세요: ${names.join(", ")}.`,
  }),
  noLegalInput: (attempts: number, shape: string | undefined, last: Text): Text => ({
    en: `No legal input in ${attempts} draws of ${shape ?? "any shape"}. The last one: ${say(last, "en")}`,
    ko: `${shape ? `${shape} 유형으로 ` : ""}입력을 ${attempts}번 만들었지만 모두 조건을 어깁니다. 마지막으로 만든 입력의 문제: ${say(last, "ko")}`,
  }),
  noRandomText: (): Text => ({
    en: "Plain text has no random inputs.",
    ko: "입력 형식을 정하지 않은 문제에서는 무작위 입력을 만들 수 없습니다.",
  }),
  unknownEdit: (name: string): Text => ({
    en: `No edit "${name}" changes solve.ts. Add "=== ${name}" to the .diff file.`,
    ko: `solve.ts를 바꾸는 "${name}" 수정이 없습니다. .diff 파일에 "=== ${name}" 줄을 추가하세요.`,
  }),
  uncallableEdit: (name: string, file: string): Text => ({
    en: `"${name}" is an edit of ${file}, so it cannot be called. Add a solve.ts, and make the edit there too.`,
    ko: `"${name}" 수정은 ${file} 프로그램을 바꾸는 것이어서 함수처럼 호출할 수 없습니다. solve.ts를 추가하고 거기에도 같은 수정을 적으세요.`,
  }),
  noSmallPreset: (): Text => ({
    en: "No preset is within the drawing limit. Add a small one, or raise the limit.",
    ko: "그릴 수 있는 크기의 프리셋이 없습니다. 작은 프리셋을 추가하거나 그리기 한도를 높이세요.",
  }),
  strayEdge: (from: number, to: number, first: number, last: number | undefined): Text => ({
    en: `The edge ${from} → ${to} leaves the vertices ${first} to ${last}. Check the count, and "first".`,
    ko: `${from} → ${to} 간선이 정점의 범위(${first}부터 ${last}까지)를 벗어납니다. 정점의 개수와 "first" 값을 확인하세요.`,
  }),
  noSuchSet: (sets: number, n: number, k: number, rank: number): Text => ({
    en: `There are ${sets} sets of ${k} from ${n}, so none is ${rank}.`,
    ko: `${n}개 중 ${k}개를 고르는 조합은 ${sets}가지여서 ${rank}번 조합은 없습니다.`,
  }),
  casesAsArgument: (key: string): Text => ({
    en: `A function is called once for each case, so "${key}" cannot be an argument. Use the format of one case.`,
    ko: `함수는 케이스마다 한 번씩 호출되므로 "${key}" 항목은 인자가 될 수 없습니다. 케이스 하나의 형식을 적으세요.`,
  }),
  noExport: (slug: string, file: string, name: string): Text => ({
    en: `solvers/${slug} needs a ${file} that exports "${name}". Add it.`,
    ko: `solvers/${slug}에는 "${name}" 이름으로 export하는 ${file} 파일이 있어야 합니다. 파일이나 export를 추가하세요.`,
  }),
  unrunnableReference: (slug: string, reference: string | undefined): Text => ({
    en: `solvers/${slug}/problem.ts has reference: ${JSON.stringify(reference)}. Name a .java, .py or .js file of that folder, or main.ts: only these run in a page.`,
    ko: `solvers/${slug}/problem.ts의 reference 값이 ${JSON.stringify(reference)}입니다. 그 폴더에 있는 .java, .py, .js 파일이나 main.ts를 적으세요. 페이지에서는 이 파일들만 실행됩니다.`,
  }),
  missingReference: (slug: string, reference: string): Text => ({
    en: `solvers/${slug}/problem.ts has reference: ${JSON.stringify(reference)}, but the folder has no such file. Add it, or correct the name.`,
    ko: `solvers/${slug}/problem.ts의 reference에 적힌 ${JSON.stringify(reference)} 파일이 폴더에 없습니다. 파일을 추가하거나 이름을 고치세요.`,
  }),
};

type Faults = typeof faults;

export function authorFault<Name extends keyof Faults>(
  name: Name,
  ...details: Parameters<Faults[Name]>
): string {
  return localized((faults[name] as (...details: unknown[]) => Text)(...details));
}
