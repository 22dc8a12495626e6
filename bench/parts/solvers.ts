import { execFileSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { parseOrThrow } from "../../src/core/parse.ts";
import { presetText } from "../../src/core/problem.ts";
import { jdk } from "../../src/languages/java/jdk.ts";
import { toolchain } from "../../src/languages/java/toolchain.ts";
import { sourceAt } from "../../src/languages/toolchains.ts";
import { compiled } from "../../src/runtime/native/compiled.ts";
import { installed } from "../../src/runtime/native/system-tool.ts";
import { answerTo, largestPresets, type Note, noteNamed } from "../../tests/support/notes.ts";
import { median, ms, type Row } from "../row.ts";

/** How many times faster than the plain Java program each fast solver must be. */
const TARGETS: Record<string, number> = { "2048-easy": 1.5, laboratory: 10 };
const WARM_MS = 1500;
const RUNS = 21;

function timeFast({ problem, solve }: Note, text: string): number {
  const input = parseOrThrow(problem.format, text);
  const once = (): number => {
    const start = performance.now();
    solve?.(input);
    return performance.now() - start;
  };
  for (let spent = 0; spent < WARM_MS; ) spent += once();
  return median(Array.from({ length: RUNS }, once));
}

async function timeJava(note: Note, text: string): Promise<number> {
  const classes = [
    await compiled(toolchain, sourceAt(join(import.meta.dirname, "../Warm.java"))),
    await compiled(toolchain, sourceAt(join(note.folder, "Main.java"))),
  ];
  const args = ["-XX:+UseSerialGC", "-cp", classes.join(delimiter), "Warm", text];
  const [time, ...answer] = String(execFileSync(installed(jdk).java, args))
    .trim()
    .split(/\r?\n/);
  if (answer.join("\n") !== answerTo(note, text)) {
    throw new Error(`${note.slug}: Main.java and the fast solver disagree on:\n${text}`);
  }
  return Number(time);
}

export async function measure(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [slug, target] of Object.entries(TARGETS)) {
    const note = noteNamed(slug);
    for (const preset of largestPresets(note.problem)) {
      const plain = await timeJava(note, presetText(preset));
      const fast = timeFast(note, presetText(preset));
      rows.push({
        what: `${slug}: fast solver against Java, preset \`${preset.id}\``,
        measured: `${(plain / fast).toFixed(1)}× (${ms(fast)} against ${ms(plain)})`,
        target: `at least ${target}×`,
        isMet: plain / fast >= target,
      });
    }
  }
  return rows;
}
