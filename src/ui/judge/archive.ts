import { strToU8, zipSync } from "fflate";
import { languages, say, sentences } from "../../core/text.ts";
import { answererOf } from "../../judge/answers.ts";
import type { Reference } from "../../judge/reference.ts";
import { suiteOf } from "../../judge/suite.ts";
import { caveatWords, leewayOf } from "../../judge/words.ts";
import { words } from "./words.ts";

/** A zip of one seed's tests, in the order that they run: `001-sample.in`, `001-sample.out`, and so on. */
export async function archive(
  reference: Reference,
  seed: number,
): Promise<Uint8Array<ArrayBuffer>> {
  const answer = answererOf(reference);
  const files: Record<string, Uint8Array> = {};
  const seen = new Set<string>();
  for (const { kind, make } of suiteOf(reference, seed)) {
    const made = make();
    const test = made && (await answer(made));
    if (!test || seen.has(test.text)) continue;
    seen.add(test.text);
    const name = `${String(seen.size).padStart(3, "0")}-${kind}`;
    files[`${name}.in`] = strToU8(test.text);
    files[`${name}.out`] = strToU8(`${test.expected}\n`);
  }
  const leeway = leewayOf(reference.problem);
  const notice = sentences(
    leeway,
    leeway && words.noDiff,
    reference.problem.guessed && caveatWords.someMayBeIllegal,
  );
  if (say(notice, "en")) {
    files["README.txt"] = strToU8(languages.map((each) => `${say(notice, each)}\n`).join("\n"));
  }
  return zipSync(files) as Uint8Array<ArrayBuffer>;
}
