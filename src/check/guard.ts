// Every call into an author's code goes through here, so that a throw or a hang is reported with its file and input.

import { writeSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { Failure } from "../core/failure.ts";
import { localized } from "../core/messages.ts";
import type { Text } from "../core/text.ts";
import type { CheckResult } from "./check.ts";

/** What a folder's process tells the one that watches it, as lines of JSON. */
export type Message =
  { claim: string } | { doing: string | null } | { result: CheckResult } | "done";

export const MESSAGES = 3;

/** Written at once, because the next thing that this process does may never end. */
export function tell(message: Message): void {
  writeSync(MESSAGES, `${JSON.stringify(message)}\n`);
}

const ADVICE: [RegExp, Text][] = [
  [
    /Cannot find (module|package)/,
    {
      en: 'Check the path, and write it with its ending: "./solve.ts".',
      ko: '경로를 확인하고, "./solve.ts"처럼 확장자까지 적으세요.',
    },
  ],
  [
    /does not provide an export/,
    {
      en: 'Export that name, or write "import type" if it is a type.',
      ko: '그 이름을 export하세요. 타입이라면 "import type"으로 가져오세요.',
    },
  ],
  [
    /strip-only mode/,
    {
      en: "Solvers run with their types erased, so write it as plain JavaScript.",
      ko: "솔버는 타입만 지운 채 실행됩니다. 이 부분은 JavaScript 문법으로 적으세요.",
    },
  ],
  [
    /captions\[.*is not a function/,
    {
      en: "Give every step that the solver reports a caption.",
      ko: "솔버가 알리는 모든 단계에 캡션을 달아 주세요.",
    },
  ],
  [
    /Maximum call stack/,
    { en: "Check that the recursion has an end.", ko: "재귀가 끝나는 조건이 있는지 확인하세요." },
  ],
];

/** The innermost line of a solver folder in an error's stack. */
function placeOf({ stack = "" }: Error): string | undefined {
  const [, url, line] = /(file:\/\/\S*\/solvers\/\S+?):(\d+)/.exec(stack) ?? [];
  return url && `${relative(".", fileURLToPath(url)).replaceAll("\\", "/")}:${line}`;
}

function explained(doing: string, thrown: unknown): Error {
  if (thrown instanceof Failure) return thrown;
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  const place = placeOf(error);
  const advice = ADVICE.find(([sign]) => sign.test(error.message))?.[1];
  const fix =
    advice ??
    (place
      ? {
          en: "Fix that line, or what it is given.",
          ko: "그 줄이나 그 줄에 넘어가는 값을 고치세요.",
        }
      : { en: "Fix that code.", ko: "그 코드를 고치세요." });
  const threw = localized({
    en: `It threw${place ? ` at ${place}` : ""}`,
    ko: `${place ? `${place}에서 ` : ""}예외가 발생했습니다`,
  });
  return new Error(`${doing}\n${threw}: ${error.name}: ${error.message}\n${localized(fix)}`);
}

/** `action` says what runs, and on what, as in "Running solve.ts on sample 1." */
export function guarded<Result>(action: Text, run: () => Result): Result {
  const doing = localized(action);
  tell({ doing });
  try {
    return run();
  } catch (error) {
    throw explained(doing, error);
  } finally {
    tell({ doing: null });
  }
}

export async function loading<Exports>(
  file: string,
  load: () => Promise<Exports>,
): Promise<Exports> {
  const doing = localized({ en: `Loading ${file}.`, ko: `불러오는 중이었습니다: ${file}` });
  tell({ doing });
  try {
    return await load();
  } catch (error) {
    throw explained(doing, error);
  } finally {
    tell({ doing: null });
  }
}
