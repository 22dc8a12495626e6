import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Random, seeded } from "../src/core/random.ts";
import type { Language } from "../src/core/text.ts";

const root = join(import.meta.dirname, "..");
const readAll = (pattern: string): string[] =>
  globSync(pattern, { cwd: root })
    .sort()
    .map((path) => readFileSync(join(root, path), "utf8"));

/** The words of the site's own notes, each as often as it is used there. */
const wordsIn = (language: Language, word: RegExp): string[] =>
  readAll(`content/notes/*/${language}.mdx`).flatMap((text) => text.match(word) ?? []);

const WORDS = { en: wordsIn("en", /\b[a-z]{2,}\b/g), ko: wordsIn("ko", /[가-힣]+/g) };
const CODE = { java: readAll("solvers/*/Main.java"), ts: readAll("solvers/*/solve.ts") };
const SOLVERS = globSync("solvers/*/problem.ts", { cwd: root })
  .sort()
  .map((path) => path.split(/[\\/]/)[1]);
const TIERS = ["Bronze", "Silver", "Gold", "Platinum"];
const TAGS = 20;

interface Plan {
  number: number;
  language: Language;
  solver?: string;
}

function noteText({ number, language, solver }: Plan, random: Random): string {
  const words = (count: number): string =>
    Array.from({ length: count }, () => random.pick(WORDS[language])).join(" ");
  const paragraph = (): string =>
    `${words(12)}. ${words(5)} **${words(2)}** ${words(6)} \`dp[${random.integer(0, 99)}]\` ${words(4)}. ${words(8)} $O(N^{${random.integer(2, 4)}} \\log ${number})$ ${words(7)}.`;
  // Names change from note to note, so that no cache of highlighted code can flatter the result.
  const fence = (name: keyof typeof CODE, lines?: number): string => {
    const code = random.pick(CODE[name]).trim().split("\n").slice(0, lines).join("\n");
    return `\`\`\`${name}\n${code.replace(/\b[a-z]\w+(?=[([])(?<!\bif|\bfor|\bwhile)/g, `$&${number}`)}\n\`\`\``;
  };
  const section = (extra: string): string =>
    [`## ${words(3)}`, paragraph(), paragraph(), extra].join("\n\n");
  const distinct = [...new Set(WORDS[language])].filter((word) => word.length > 2);
  const tags = random.shuffled(distinct.slice(0, TAGS)).slice(0, 3);

  const frontMatter = [
    "---",
    `title: ${words(random.integer(2, 6))} ${number}`,
    `description: ${words(14)}.`,
    `date: ${new Date(Date.UTC(2021, 0, number % 1000)).toISOString().slice(0, 10)}`,
    `number: ${number}`,
    `difficulty: ${random.pick(TIERS)} ${random.integer(1, 5)}`,
    `tags: [${tags.join(", ")}]`,
    ...(solver ? [`solver: ${solver}`] : []),
    "---",
  ];
  return `${[
    frontMatter.join("\n"),
    paragraph(),
    section(solver ? "<Playground />" : `> ${words(15)}`),
    section([1, 2, 3, 4].map((item) => `${item}. ${words(9)}`).join("\n")),
    section(fence("ts", 25)),
    section(
      `$$\n\\sum_{k=1}^{${number}} \\binom{N}{k} \\le \\frac{2^N}{${random.integer(1, 9)}}\n$$`,
    ),
    section(["| N | ms |", "|---|---|", `| 10 | ${words(2)} |`, `| 20 | ${words(2)} |`].join("\n")),
    section(fence("java")),
  ].join("\n\n")}\n`;
}

/**
 * Seeded notes by path, each with prose, math, a table, an excerpt and a whole program. Half are MDX,
 * one in five is in both languages, and one in ten has a live solver.
 */
export function generatedNotes(count: number): Record<string, string> {
  const random = seeded(1);
  const files: Record<string, string> = {};
  for (let index = 0; index < count; index++) {
    const number = 1000 + index;
    const solver = index % 10 === 4 ? random.pick(SOLVERS) : undefined;
    const languages: Language[] =
      index % 5 === 0 ? ["en", "ko"] : [random.pick(["en", "ko"] as const)];
    for (const language of languages) {
      const path = `content/notes/note-${number}/${language}.${index % 2 === 0 ? "mdx" : "md"}`;
      files[path] = noteText({ number, language, solver }, random);
    }
  }
  return files;
}

/** The same kind of note by folder name, but all `.md`, in Korean and with no solver. */
export function plainNotes(count: number): Map<string, string> {
  const random = seeded(1);
  const numbers = Array.from({ length: count }, (_, index) => 1000 + index);
  return new Map(
    numbers.map((number) => [`note-${number}`, noteText({ number, language: "ko" }, random)]),
  );
}

/** Those notes as the files of a Puri site. */
export function asNoteFiles(notes: Map<string, string>): Record<string, string> {
  return Object.fromEntries(
    [...notes].map(([slug, text]) => [`content/notes/${slug}/ko.md`, text]),
  );
}
