import { spawnSync } from "node:child_process";
import { Failure } from "../../core/failure.ts";
import { localized } from "../../core/messages.ts";
import { npmCommand } from "../launcher/npm.js";

/** Runs npm, and shows what it printed only if it fails. */
export function runNpm(args: string[], cwd: string): void {
  const [program, ...rest] = npmCommand(process.execPath, args);
  const { status, stderr, error } = spawnSync(program, rest, { cwd, encoding: "utf8" });
  if (status === 0) return;
  const printed = error?.message ?? stderr.trim();
  throw new Failure(
    localized({
      en: `${printed}\n"npm ${args[0]}" failed, so nothing was changed. Fix what it reports above, and run this again.`,
      ko: `${printed}\n"npm ${args[0]}" 명령이 실패해서 아무것도 바꾸지 않았습니다. 위에 나온 문제를 해결한 뒤 다시 실행하세요.`,
    }),
    1,
  );
}
