import { mutate } from "../judging/mutate.ts";
import { judgedProblems } from "../judging/problems.ts";
import type { Row } from "../row.ts";

export async function measure(): Promise<Row[]> {
  return (await judgedProblems()).map((judged) => {
    const { caught, equivalent, survivors } = mutate(judged);
    for (const { id } of survivors) console.error(`${judged.slug}: not caught: ${id}`);
    const all = caught.length + equivalent.length + survivors.length;
    const rate = ((100 * caught.length) / (all - equivalent.length)).toFixed(1);
    return {
      what: `${judged.slug}: mutants of ${judged.programs.length} right programs, caught with any seed`,
      measured: `${rate}% (of ${all}: ${caught.length} caught, ${equivalent.length} equivalent, ${survivors.length} left)`,
      target: "all that are not equivalent",
      isMet: survivors.length === 0 && caught.length > 0,
    };
  });
}
