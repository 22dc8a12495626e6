import { ADDED_BUDGET, addedWeight, judgeOn, labProgram } from "../../tests/support/judge-panel.ts";
import { languages, noteNamed, notes, pathOf } from "../../tests/support/notes.ts";
import { median, type Row } from "../row.ts";
import { onSite } from "../site.ts";

const ROUNDS = 3;
const TARGETS = [
  { language: "javascript", name: "JavaScript, with nothing loaded", seconds: 2 },
  { language: "python", name: "Python, once loaded", seconds: 5 },
] as const;

/** In a new browser, on a program with a shallow copy. */
function clickToCounterexample(language: keyof typeof labProgram): Promise<number> {
  return onSite(async (page) => {
    const judge = judgeOn(page);
    await page.goto(pathOf(noteNamed("laboratory")));
    await judge.open(language === "python" ? "main.py" : "main.js", labProgram[language](true));
    if (language === "python") {
      await judge.button("Run").click();
      await judge.printed("Your output").waitFor({ timeout: 120_000 });
    }
    const began = performance.now();
    await judge.button("Judge").click();
    await page.waitForFunction(() => document.querySelector(".judge-mistake"));
    return (performance.now() - began) / 1000;
  });
}

export async function measure(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { language, name, seconds } of TARGETS) {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await clickToCounterexample(language));
    rows.push({
      what: `Click to shrunk counterexample: ${name}`,
      measured: `${median(times).toFixed(2)} s`,
      target: `at most ${seconds} s`,
      isMet: median(times) <= seconds,
    });
  }
  const paths = notes.flatMap((note) => languages.map((language) => pathOf(note, language)));
  const most = Math.max(
    ...(await onSite((page) => Promise.all(paths.map((path) => addedWeight(page, path))))),
  );
  rows.push({
    what: "Added to a note's load by the unopened judge",
    measured: `${(most / 1000).toFixed(2)} kB`,
    target: `at most ${ADDED_BUDGET / 1000} kB`,
    isMet: most <= ADDED_BUDGET,
  });
  return rows;
}
