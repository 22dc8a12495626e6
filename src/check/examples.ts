// Runs the programs in notes on their marked examples.

import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import type { Message } from "../core/messages.ts";
import { localized } from "../core/messages.ts";
import { type Example, matchesExample } from "../judge/example.ts";
import { prepareRun, resultOf } from "../languages/runnable/prepare.ts";
import { waitingFor } from "../languages/runnable/waiting.ts";
import { runInThread } from "../languages/thread.ts";
import type { Outcome } from "../runtime/runner.ts";
import { fenceOptions } from "../site/fences/options.ts";
import type { Block } from "../site/run/blocks.ts";
import { type NoteProgram, programsIn } from "../site/run/programs.ts";
import type { CheckResult } from "./check.ts";
import { noteFiles } from "./notes.ts";

/** This only catches a hang. */
const TIMEOUT_MS = 20_000;
/** In characters, of each text that a report quotes. */
const LONGEST_QUOTE = 500;

const ENDINGS: Record<Exclude<Outcome["status"], "finished">, Message> = {
  "runtime-error": { en: "it crashed", ko: "실행 중에 오류가 났습니다" },
  "compile-error": { en: "it does not compile", ko: "컴파일되지 않습니다" },
  "time-limit": {
    en: `it was still running after ${TIMEOUT_MS / 1000} s`,
    ko: `${TIMEOUT_MS / 1000}초가 지나도 끝나지 않았습니다`,
  },
  "output-limit": { en: "it printed without end", ko: "출력이 끝없이 이어졌습니다" },
  unsupported: { en: "the page could not run it", ko: "페이지에서는 실행할 수 없습니다" },
};

/** A fence's place is the line of its opening backticks. */
function blocksIn(node: Nodes): Block<number>[] {
  if (node.type === "heading") return [{ kind: "heading", depth: node.depth, text: "" }];
  if (node.type !== "code") return "children" in node ? node.children.flatMap(blocksIn) : [];
  const info = `${node.lang ?? ""} ${node.meta ?? ""}`;
  return [{ kind: "fence", info, text: node.value, place: node.position?.start.line }];
}

function blocksOf(file: string, text: string): Block<number>[] {
  const body = text.replace(/^\uFEFF?---\n[\s\S]*?\n---$/m, (matter, at) =>
    at === 0 ? matter.replace(/.+/g, "") : matter,
  );
  // In MDX a fence may be indented, and may follow a tag directly.
  const disabled = file.endsWith(".mdx") ? ["codeIndented", "htmlFlow"] : [];
  return blocksIn(fromMarkdown(body, { extensions: [{ disable: { null: disabled } }] }));
}

function quote(label: Message, text: string): string {
  const cut = text.trimEnd().slice(0, LONGEST_QUOTE) + (text.length > LONGEST_QUOTE ? "…" : "");
  const shown = cut || localized({ en: "(nothing)", ko: "(없음)" });
  return `${localized(label)}:\n${shown.replace(/^/gm, "  ")}`;
}

/** What goes wrong when a program runs on an example, if anything does. */
async function faultOn(
  { runnable, source, lines, place }: NoteProgram<number>,
  { input, output }: Example,
): Promise<string | undefined> {
  const prepared = prepareRun(runnable, source, input);
  if ("error" in prepared) {
    const cause = localized(prepared.error);
    return localized({
      en: `its arguments are wrong. ${cause}`,
      ko: `인자가 잘못되었습니다. ${cause}`,
    });
  }
  const limits = { limitMs: TIMEOUT_MS };
  const { outcome } = await runInThread(runnable.language, prepared.source, prepared.input, limits);
  const result = resultOf(prepared, outcome);
  const { status, fault } = result;
  if (status !== "finished") {
    const line = fault?.line && place + (lines[fault.line - 1]?.number ?? fault.line);
    const at = line
      ? localized({
          en: `, at line ${line} of the note`,
          ko: `(노트의 ${line}번째 줄)`,
        })
      : "";
    const waiting =
      waitingFor(runnable, source, input, result) &&
      localized({
        en: "It read past the end of the input.",
        ko: "입력이 끝났는데 더 읽으려고 했습니다.",
      });
    return [`${localized(ENDINGS[status])}${at}.`, fault?.message, waiting]
      .filter(Boolean)
      .join("\n");
  }
  if (output === undefined || matchesExample(output, result.output, Boolean(prepared.call))) return;
  return [
    localized({ en: "its output differs.", ko: "출력이 다릅니다." }),
    quote({ en: "Expected", ko: "기대한 출력" }, output),
    quote({ en: "Got", ko: "실제 출력" }, result.output),
  ].join("\n");
}

async function checkProgram(
  file: string,
  program: NoteProgram<number>,
  blocks: Block<number>[],
): Promise<CheckResult> {
  const name = localized({
    en: `${file}:${program.place} the ${program.runnable.language.name} fence passes its examples`,
    ko: `${file}:${program.place}: ${program.runnable.language.name} 코드 블록이 예제를 통과하는지`,
  });
  for (const example of program.examples) {
    const fault = await faultOn(program, example);
    if (!fault) continue;
    const block = blocks[example.at];
    const line = block.kind === "fence" ? block.place : undefined;
    const fix = localized({
      en: 'Fix the code or the example. If it is wrong on purpose, add "nocheck" to its fence.',
      ko: '코드나 예제를 고치세요. 일부러 틀리게 쓴 코드라면 코드 블록의 언어 이름 뒤에 "nocheck"를 적으세요.',
    });
    return {
      status: "failed",
      name,
      detail: localized({
        en: `On the example at line ${line}, ${fault}\n${fix}`,
        ko: `${line}번째 줄의 예제: ${fault}\n${fix}`,
      }),
    };
  }
  return { status: "passed", name };
}

/** Gives one result for each program that has an example marked `input` or `output`. */
export async function checkExamples(
  root: string,
  only: string | undefined,
  report: (result: CheckResult) => void,
): Promise<void> {
  for (const { file, text, slug, solver } of noteFiles(root)) {
    if (only !== undefined && only !== slug && only !== solver) continue;
    if (!/(```|~~~).*\b(input|output)\b/i.test(text)) continue;
    const blocks = blocksOf(file, text);
    for (const program of programsIn(blocks)) {
      const examples = program.examples.filter(({ isMarked }) => isMarked);
      if (examples.length === 0 || !fenceOptions(program.info, 1).isChecked) continue;
      report(await checkProgram(file, { ...program, examples }, blocks));
    }
  }
}
