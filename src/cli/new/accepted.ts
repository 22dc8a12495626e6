// The author's accepted program and its samples: read, run, and refused if they do not agree.

import { existsSync } from "node:fs";
import { extname } from "node:path";
import { Failure } from "../../core/failure.ts";
import { localized, type Message } from "../../core/messages.ts";
import { exactLines } from "../../core/parsing/exact.ts";
import { quoted } from "../../core/quoted.ts";
import { each, say, type Text } from "../../core/text.ts";
import { Program } from "../../infer/program.ts";
import { isRightOutput, trimLines } from "../../judge/compare.ts";
import { isAnswer } from "../../judge/is-answer.ts";
import { languageOfFile } from "../../languages/registry.ts";
import { prepareRun } from "../../languages/runnable/prepare.ts";
import { runnableNamed, runnableNames } from "../../languages/runnable/registry.ts";
import type { Callable } from "../../languages/runnable/runnable.ts";
import type { Outcome } from "../../runtime/runner.ts";
import { readProgram } from "../program-file.ts";
import { readText } from "../read-text.ts";
import { NOTHING_WRITTEN } from "./next-steps.ts";

export interface Accepted {
  program: Program;
  /** Its name in the solver's folder. */
  file: string;
  /** Present if the samples are a function's arguments. */
  callable?: Callable;
  samples: { input: string; output: string }[];
  /** Present if a given output has decimals that the program's only come close to. */
  tolerance?: number;
}

/** In characters. Samples are written into problem.ts, which each reader downloads. */
const LONGEST_SAMPLE = 20_000;
const MOST_SAMPLES = 20;
const SAMPLE_MS = 10_000;
/** Tried in turn. LeetCode rounds a function's result to five places. */
const TOLERANCES = { printed: [1e-6], returned: [1e-6, 1e-5] };
const ANSWER_ENDINGS = [".out", ".ans"];

const refusal = (cause: Text, fix: Message): Failure =>
  new Failure(`${localized(cause)}\n${localized(fix)} ${localized(NOTHING_WRITTEN)}`);

/** As a judge would give it. A copy from a web page brings a title, odd spaces, a code fence or blank lines. */
async function readSample(path: string): Promise<string> {
  const text = await readText(path, LONGEST_SAMPLE);
  if (text === undefined || text.length > LONGEST_SAMPLE) {
    const most = LONGEST_SAMPLE.toLocaleString("en");
    throw refusal(
      {
        en: `${path} is over ${most} characters long.`,
        ko: `${path} 파일이 ${most}자를 넘습니다.`,
      },
      { en: "Give a small sample.", ko: "작은 예제를 쓰세요." },
    );
  }
  const lines = exactLines(text).map((line) => line.text);
  return trimLines(lines.join("\n")).replace(/^\n+/, "");
}

function refuseFailure(
  from: string,
  path: string,
  { status, fault, hint }: Outcome,
  limitMs: number,
): void {
  const place = fault?.line ? `${from}:${fault.line}` : from;
  const cause = [fault?.message.trim(), hint && localized(hint.text)].filter(Boolean).join("\n");
  const compare = {
    en: "Check that the sample is a whole input for this program, with nothing else in it.",
    ko: "예제에 이 프로그램의 입력이 빠짐없이 들어 있는지, 다른 내용이 섞이지 않았는지 확인하세요.",
  };
  switch (status) {
    case "finished":
      return;
    case "compile-error":
      throw refusal(
        {
          en: `${place} does not compile: ${cause}`,
          ko: `${place}에서 컴파일 에러가 났습니다: ${cause}`,
        },
        { en: "Give the program as it was accepted.", ko: "정답을 받은 코드를 그대로 쓰세요." },
      );
    case "unsupported":
      throw refusal(
        {
          en: `${place} cannot run in a page: ${cause}`,
          ko: `${place}의 코드는 페이지에서 실행할 수 없습니다: ${cause}`,
        },
        {
          en: "Rewrite that part, or start from a program in another language.",
          ko: "그 부분을 고쳐 쓰거나 다른 언어의 프로그램으로 시작하세요.",
        },
      );
    case "runtime-error":
      throw refusal(
        {
          en: `${place} crashed on ${path}: ${cause}`,
          ko: `${path} 입력으로 실행하다가 ${place}에서 런타임 에러가 났습니다: ${cause}`,
        },
        compare,
      );
    case "time-limit":
      throw refusal(
        {
          en: `${from} did not end within ${limitMs / 1000} s on ${path}.`,
          ko: `${from} 프로그램이 ${path} 입력에서 ${limitMs / 1000}초 안에 끝나지 않았습니다.`,
        },
        compare,
      );
    case "output-limit":
      throw refusal(
        {
          en: `${from} printed without end on ${path}.`,
          ko: `${from} 프로그램이 ${path} 입력에서 끝없이 출력했습니다.`,
        },
        compare,
      );
  }
}

async function readRunnable(from: string): Promise<Program> {
  const language = languageOfFile(from);
  const runnable = language && runnableNamed(language.id);
  if (!runnable) {
    const names = `${runnableNames.slice(0, -1).join(", ")} or ${runnableNames.at(-1)}`;
    throw refusal(
      language
        ? {
            en: `${from} is ${language.name}, which does not run in a page.`,
            ko: `${from} 파일은 ${language.name} 코드라서 페이지에서 실행할 수 없습니다.`,
          }
        : {
            en: `${from} is not a .java, .py, .js or .ts file.`,
            ko: `${from} 파일은 .java, .py, .js, .ts 파일이 아닙니다.`,
          },
      {
        en: `Give a program in ${names}, or leave out --from and write the solver yourself.`,
        ko: `${runnableNames.join(", ")} 중 하나로 쓴 프로그램을 적거나, --from을 빼고 솔버를 직접 작성하세요.`,
      },
    );
  }
  return new Program(runnable, (await readProgram(from)).source);
}

export async function readAccepted(
  from: string,
  paths: string[],
  limitMs = SAMPLE_MS,
): Promise<Accepted> {
  if (paths.length > MOST_SAMPLES) {
    throw refusal(
      { en: `There are ${paths.length} samples.`, ko: `예제가 ${paths.length}개입니다.` },
      { en: `Give at most ${MOST_SAMPLES}.`, ko: `${MOST_SAMPLES}개 이하로 줄이세요.` },
    );
  }
  const program = await readRunnable(from);
  const accepted: Accepted = { program, file: program.runnable.language.file, samples: [] };
  const inputs: string[] = [];
  for (const path of paths) inputs.push(`${await readSample(path)}\n`);

  for (const [at, input] of inputs.entries()) {
    const path = paths[at];
    if (!input.trim())
      throw refusal(
        { en: `${path} is empty.`, ko: `${path} 파일이 비어 있습니다.` },
        { en: "Save the sample's input in it.", ko: "예제 입력을 이 파일에 저장하세요." },
      );
    const job = prepareRun(program.runnable, program.source, input);
    if ("error" in job) {
      throw refusal(
        each((language) => `${path}: ${say(job.error, language)}`),
        {
          en: "A function's sample is one literal a line.",
          ko: "함수의 예제는 한 줄에 리터럴 하나씩 적으세요.",
        },
      );
    }
    const { call } = job;
    if (call?.callable.isVoid) {
      const changed =
        call.changed === undefined ? undefined : call.callable.parameters[call.changed].name;
      throw refusal(
        {
          en: `${from}: ${call.callable.name} returns nothing, and the judge compares only what a function returns.`,
          ko: `${from}: ${call.callable.name} 함수는 아무것도 반환하지 않는데, 채점기는 함수의 반환값만 비교합니다.`,
        },
        {
          en: `Make it return ${changed ? `${changed} after changing it` : "its answer"}.`,
          ko: `${changed ? `${changed} 값을 바꾼 뒤 그 값을` : "답을"} 반환하도록 고치세요.`,
        },
      );
    }
    accepted.callable ??= call?.callable;
    const outcome = await program.runSample(input, limitMs);
    refuseFailure(from, path, outcome, limitMs);
    const output = trimLines(outcome.output);
    if (!isAnswer(outcome, program.runnable.language)) {
      throw refusal(
        {
          en: `${from} ${call ? "returns" : "prints"} ${output ? quoted(output) : "nothing"} for ${path}.`,
          ko: `${from} 프로그램이 ${path} 입력에서 ${output ? `답으로 볼 수 없는 값을 냈습니다: ${quoted(output)}` : `아무것도 ${call ? "반환" : "출력"}하지 않았습니다.`}`,
        },
        {
          en: "Check that it reads the standard input, and that the sample is a whole input for it.",
          ko: "프로그램이 표준 입력을 읽는지, 예제에 입력이 빠짐없이 들어 있는지 확인하세요.",
        },
      );
    }
    const stem = path.slice(0, path.length - extname(path).length);
    for (const answer of ANSWER_ENDINGS.map((ending) => stem + ending).filter(existsSync)) {
      if (answer === path) {
        throw refusal(
          {
            en: `${path} is named as an output.`,
            ko: `${path} 파일은 이름으로 보아 출력 파일입니다.`,
          },
          {
            en: "Give --sample the input, such as 1.in.",
            ko: "--sample에는 1.in 같은 입력 파일을 적으세요.",
          },
        );
      }
      const expected = await readSample(answer);
      const isRight = (tolerance?: number): boolean =>
        isRightOutput({ format: { call }, tolerance }, { input: {}, expected }, output);
      if (isRight(accepted.tolerance)) continue;
      accepted.tolerance = TOLERANCES[call ? "returned" : "printed"].find(isRight);
      if (!accepted.tolerance) {
        throw refusal(
          {
            en: `${answer} has ${quoted(expected)}, but ${from} gives ${quoted(output)} for ${path}.`,
            ko: `${path} 입력의 답이 서로 다릅니다. ${answer}: ${quoted(expected)}, ${from}: ${quoted(output)}`,
          },
          {
            en: `Fix the one that is wrong. If both are right, move ${answer} away, and add a checker to problem.ts afterwards.`,
            ko: `틀린 쪽을 고치세요. 둘 다 맞는 답이라면 ${answer} 파일을 다른 곳으로 옮기고, 나중에 problem.ts에 checker를 추가하세요.`,
          },
        );
      }
    }
    if (accepted.samples.every((sample) => sample.input !== input)) {
      accepted.samples.push({ input, output: `${output}\n` });
    }
  }
  if (!accepted.callable) return accepted;
  // A TypeScript file stays main.ts, the only .ts name that `reference` accepts.
  const file = accepted.file.replace(/^Main/, "Solution").replace(/^main(?!\.ts)/, "solution");
  return { ...accepted, file };
}
