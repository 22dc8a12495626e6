import type { Message } from "../core/messages.ts";
import { localized } from "../core/messages.ts";
import type { Text } from "../core/text.ts";
import type { SolverFolder } from "./solver-folder.ts";

/** One thing that must hold of one file. */
export interface Claim {
  /** Its path from the site's root. */
  file: string;
  /** What holds when it passes. It follows the file's name in the report. */
  name: Message;
  /** It needs a compiler. */
  native?: boolean;
  /** Throws an error that gives the cause and the fix. */
  verify(): void | Promise<void>;
}

/** A claim's line in the report. In Korean it is a question of its own, and no sentence with the file. */
export function titleOf({ file, name }: Pick<Claim, "file" | "name">): string {
  return localized({ en: `${file} ${name.en}`, ko: `${file}: ${name.ko}` });
}

export type Check = (folder: SolverFolder) => Claim[];

export interface CheckResult {
  status: "passed" | "failed" | "skipped";
  name: string;
  detail?: string;
  /** It failed for want of a compiler, which is no fault of the folder. */
  lacksCompiler?: boolean;
}

/** The claim can be neither shown nor refuted, so it is skipped with this message. */
export class Unverifiable extends Error {}

const MOST_FAULTS = 6;

/** Throws the first few of the faults, if there is any. */
export function refuse(faults: readonly string[], fix: Text = ""): void {
  const distinct = [...new Set(faults)];
  if (distinct.length === 0) return;
  const more = distinct.length - MOST_FAULTS;
  const lines = [
    ...distinct.slice(0, MOST_FAULTS),
    more > 0 && localized({ en: `And ${more} more.`, ko: `이 밖에 ${more}개가 더 있습니다.` }),
    localized(fix),
  ];
  throw new Error(lines.filter(Boolean).join("\n"));
}
