import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { localized } from "../../core/messages.ts";
import { runChild } from "../launcher/child.js";
import { countVitest, NOTHING, settle, type Tally } from "./tally.ts";

export interface Stage {
  name: string;
  /** Not worth running if this earlier stage failed. */
  needs?: Stage;
  run(): Promise<Tally>;
}

const NODE = [process.execPath, ...process.execArgv];

export const REPORTS = resolve(".cache/reports");

/** A check is not a test: it adds to the total only when it fails. */
export function check(name: string, ...command: string[]): Stage {
  return { name, run: async () => settle(await runChild([...NODE, ...command]), NOTHING) };
}

export async function runAndCount<Report>(
  command: string[],
  env: NodeJS.ProcessEnv,
  file: string,
  count: (report: Report) => Tally,
): Promise<Tally> {
  mkdirSync(REPORTS, { recursive: true });
  rmSync(file, { force: true });
  const code = await runChild([...NODE, ...command], { env: { ...process.env, ...env } });
  try {
    return settle(code, count(JSON.parse(readFileSync(file, "utf8"))));
  } catch (error) {
    console.error(
      localized({
        en: `Could not read the report ${file}: ${error}`,
        ko: `${file} 보고서를 읽을 수 없습니다: ${error}`,
      }),
    );
    return settle(code, undefined);
  }
}

export function unitTests(name: string, ...flags: string[]): Stage {
  const file = resolve(REPORTS, `${name}.json`);
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${file}`];
  const command = ["node_modules/vitest/vitest.mjs", "run", ...reporters, ...flags];
  return { name, run: () => runAndCount(command, {}, file, countVitest) };
}
