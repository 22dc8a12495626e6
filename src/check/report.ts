import { localized } from "../core/messages.ts";
import type { CheckResult } from "./check.ts";

/** Of one width in a terminal, where a syllable of Hangul takes two columns. */
const LABELS = {
  passed: { en: "ok     ", ko: "통과   " },
  failed: { en: "FAILED ", ko: "실패   " },
  skipped: { en: "skipped", ko: "건너뜀 " },
};

/** A result as a terminal shows it. */
export function describe({ status, name, detail }: CheckResult): string {
  const indented = detail ? `\n${detail.replace(/^/gm, "        ")}` : "";
  return `${localized(LABELS[status])} ${name}${indented}`;
}
