/** One line of the benchmark's table. */
export interface Row {
  what: string;
  measured: string;
  target: string;
  isMet: boolean;
}

export function median(values: readonly number[]): number {
  if (values.length === 0) throw new Error("Nothing was measured.");
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export const ms = (time: number): string => `${time.toFixed(time < 1 ? 2 : 1)} ms`;

export function table(rows: readonly Row[]): string {
  const lines = rows.map(
    ({ what, measured, target, isMet }) =>
      `| ${what} | ${measured} | ${target} | ${isMet ? "yes" : "**no**"} |`,
  );
  return ["| What | Measured | Target | Met |", "|---|---|---|---|", ...lines].join("\n");
}
