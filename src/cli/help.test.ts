import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { commands } from "./command.ts";
import { commandHelp, overallHelp, usageOf } from "./help.ts";

beforeEach(() => vi.stubEnv("PURI_LANG", "ko"));
afterEach(() => vi.unstubAllEnvs());

const columns = (text: string) => text.length + (text.match(/\p{Script=Hangul}/gu)?.length ?? 0);

test("Korean help has no English line, and each section's second column is straight", async () => {
  const helps = [overallHelp()];
  for (const [name, { load }] of Object.entries(commands)) {
    helps.push(commandHelp(name, (await load()).default));
  }
  for (const section of helps.flatMap((help) => help.split("\n\n"))) {
    for (const line of section.split("\n")) expect(line).toMatch(/[가-힣]/);
    expect(section).not.toMatch(/[<[](?!builtin)[a-z]+[>\]]/i);
    const starts = section.match(/^ {2}\S.*? {2,}(?=\S)/gm) ?? [];
    expect(new Set(starts.map(columns)).size, section).toBeLessThanOrEqual(1);
  }
});

test("a second form of a command stands under the first", () => {
  expect(usageOf("run <file>", "--help")).toBe("사용법: puri run <파일>\n        puri --help");
});
