// The solver folder of an accepted program, and what the author is told about its format.
import { quoted } from "../../core/quoted.ts";
import { each, type Language, say, type Text } from "../../core/text.ts";
import { Code, importsOf, type Options } from "../../infer/draft.ts";
import type { Inference } from "../../infer/infer.ts";
import { sourceOf } from "../../infer/source.ts";
import type { Verified } from "../../infer/verify.ts";
import type { Accepted } from "./accepted.ts";
import type { Request } from "./request.ts";

export const guessing: Text = {
  en: "Running the program on changed samples, to guess the input's format…",
  ko: "예제를 조금씩 바꿔 실행하며 입력 형식을 추측하는 중입니다…",
};

const comments = {
  guessed: {
    en: "The limits above are guesses from the samples. Correct them, then delete this line and the next.",
    ko: "위의 제한은 예제에서 추측한 값입니다. 문제에 맞게 고친 뒤 이 줄과 다음 줄을 지우세요.",
  },
  plain: {
    en: "No format fits the samples, so the judge has only those. See docs/reference/formats.md.",
    ko: "예제에 맞는 형식이 없어 예제로만 채점합니다. docs/reference/formats.md를 참고하세요.",
  },
} satisfies Record<string, Text>;

/** Its one comment is in `language`. */
export function problemSource(
  { title, number }: Request,
  { file, samples, tolerance }: Accepted,
  { found, types }: Inference,
  language: Language,
): string {
  const plain = new Code("plainText");
  const format = found?.draft ?? (types ? { "...": plain, call: types } : plain);
  // Without the annotation, the types in `call` would widen to strings.
  const declared = `export const format${!found && types ? ": typeof plainText" : ""} = `;
  const names = ["defineProblem", "InputOf", ...(found ? importsOf(found.draft) : ["plainText"])]
    .sort((a, b) => a.localeCompare(b, "en"))
    .map((name) => (name === "InputOf" ? `type ${name}` : name));
  const inline = `import { ${names.join(", ")} } from "puri-notes";`;
  const fields = (options: Options): string[] =>
    Object.entries(options).flatMap(([key, value]) =>
      value === undefined ? [] : sourceOf(value, `${key}: `, ",", "  "),
    );
  return [
    inline.length <= 100 ? inline : inline.replace(/(?<=[{,]) /g, "\n  ").replace(" }", ",\n}"),
    "",
    sourceOf(format, declared, ";"),
    "",
    "export type Input = InputOf<typeof format>;",
    "",
    "export default defineProblem({",
    ...fields({ number, title, reference: file, tolerance }),
    `  // ${say(found ? comments.guessed : comments.plain, language)}`,
    ...fields({ guessed: found && true }),
    "  format,",
    ...fields({ samples }),
    "});\n",
  ].join("\n");
}

const shortest = (inputs: string[]): string =>
  inputs.reduce((a, b) => (b.length < a.length ? b : a));

const partsOf = ({ draft }: Verified): string =>
  (draft.args.find(Array.isArray) ?? []).map((part) => sourceOf(part, "", "", "  ")).join("\n");

/** The format that was guessed, and how well it held. */
export function describeGuess({ file }: Accepted, { found, rejected }: Inference): Text {
  const tried = found ?? rejected;
  const plain = {
    en: "So the input is plain text, and the judge has the samples alone.",
    ko: "그래서 입력은 일반 텍스트로 받고, 채점에는 예제만 씁니다.",
  };
  if (!tried || (!found && tried.failed.length === 0)) {
    return {
      en: `No format fits the samples. ${plain.en}`,
      ko: `예제에 맞는 입력 형식이 없습니다. ${plain.ko}`,
    };
  }
  const { passed, failed } = tried;
  const all = passed.length + failed.length;
  const lines = [
    {
      en: `The input seems to be:\n\n${partsOf(tried)}\n`,
      ko: `입력 형식을 다음과 같이 추측했습니다.\n\n${partsOf(tried)}\n`,
    },
    {
      en: `Of the inputs generated from this, ${file} answered ${passed.length} of ${all}.`,
      ko: `이 형식으로 만든 입력 ${all}개 중 ${passed.length}개에서 답이 나왔습니다.`,
    },
  ];
  if (failed.length > 0) {
    const example = quoted(shortest(failed).trimEnd(), 80);
    lines.push({
      en: `It failed on ${example}, which may break a rule of the problem.`,
      ko: `실패한 입력은 문제의 조건에 어긋나는 것일 수 있습니다: ${example}`,
    });
  }
  if (!found) lines.push(plain);
  return each((language) => lines.map((line) => line[language]).join("\n"));
}
