import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { copyProject } from "../../tests/support/scratch-site.ts";
import { oldNotes } from "../old-notes.ts";
import type { Row } from "../row.ts";

const COUNT = 1000;
const LIMIT = { seconds: 15, megabytes: 500 };

function timed(
  site: string,
  source: string,
  expected: string,
): { seconds: number; megabytes: number } {
  const preload = `--import=${new URL("../report-usage.ts", import.meta.url)}`;
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [preload, join(site, "src/cli/main.ts"), "import", source],
    { encoding: "utf8" },
  );
  const seconds = (performance.now() - start) / 1000;
  const usage = /^Usage: (.+)$/m.exec(stderr);
  if (status !== 0 || !usage || !stdout.includes(expected)) {
    throw new Error(`The import did not report "${expected}":\n${(stdout + stderr).slice(-3000)}`);
  }
  return { seconds, megabytes: (JSON.parse(usage[1]).maxRSS * 1024) / 1e6 };
}

export async function measure(): Promise<Row[]> {
  const site = await copyProject();
  const source = mkdtempSync(join(tmpdir(), "puri-old-"));
  try {
    const files = await oldNotes(COUNT);
    for (const [path, content] of files) {
      mkdirSync(dirname(join(source, path)), { recursive: true });
      writeFileSync(join(source, path), content);
    }
    const size = [...files.values()].reduce((sum, content) => sum + Buffer.byteLength(content), 0);
    const notes = `${COUNT.toLocaleString("en")} notes`;
    const first = timed(site, source, `Imported ${notes}`);
    const again = timed(site, source, `${notes} already imported`);
    return [
      {
        what: `Import of ${notes} (${(size / 1e6).toFixed(1)} MB with their images): time`,
        measured: `${first.seconds.toFixed(1)} s (a second run: ${again.seconds.toFixed(1)} s)`,
        target: `at most ${LIMIT.seconds} s`,
        isMet: first.seconds <= LIMIT.seconds,
      },
      {
        what: `Import of ${notes}: peak memory`,
        measured: `${first.megabytes.toFixed(0)} MB`,
        target: `at most ${LIMIT.megabytes} MB`,
        isMet: first.megabytes <= LIMIT.megabytes,
      },
    ];
  } finally {
    for (const folder of [site, source]) rmSync(folder, { recursive: true, force: true });
  }
}
