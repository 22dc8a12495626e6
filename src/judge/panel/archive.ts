import { strToU8, zipSync } from "fflate";
import type { Subject } from "../subject.ts";
import { suiteOf } from "../suite.ts";

/** A zip of one seed's tests, in the order that they run: `001-sample.in`, `001-sample.out`, and so on. */
export function archive(subject: Subject, seed: number): Uint8Array<ArrayBuffer> {
  const files: Record<string, Uint8Array> = {};
  const seen = new Set<string>();
  for (const { kind, make } of suiteOf(subject, seed)) {
    const test = make();
    if (!test || seen.has(test.text)) continue;
    seen.add(test.text);
    const name = `${String(seen.size).padStart(3, "0")}-${kind}`;
    files[`${name}.in`] = strToU8(test.text);
    files[`${name}.out`] = strToU8(`${test.expected}\n`);
  }
  return zipSync(files) as Uint8Array<ArrayBuffer>;
}
