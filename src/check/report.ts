import type { Outcome } from "./check.ts";

const LABELS = { passed: "ok     ", failed: "FAILED ", skipped: "skipped" };

/** An outcome as a terminal shows it. */
export function describe({ status, name, detail }: Outcome): string {
  const indented = detail ? `\n${detail.replace(/^/gm, "        ")}` : "";
  return `${LABELS[status]} ${name}${indented}`;
}
