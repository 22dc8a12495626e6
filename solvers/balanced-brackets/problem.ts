import {
  defineFormat,
  defineProblem,
  generate,
  type InputOf,
  lines,
  print,
  type Random,
  type Shape,
  seeded,
} from "puri-notes";

export const format = defineFormat([
  lines("texts", {
    // The problem sets no limit on the number of lines. This one is ours.
    count: { min: 1, max: 1000 },
    until: ".",
    length: { min: 2, max: 100 },
    characters: "A-Za-z ()[]",
    ending: ".",
  }),
]);

export type Input = InputOf<typeof format>;

/** Balanced text of exactly this length, which uniform characters almost never are. */
function balanced(random: Random, length: number): string {
  if (length === 0) return "";
  if (length === 1 || random.chance(0.3))
    return random.pick([..."aZ "]) + balanced(random, length - 1);
  const [open, close] = random.pick(["()", "[]"]);
  const inside = random.integer(0, length - 2);
  return open + balanced(random, inside) + close + balanced(random, length - 2 - inside);
}

/** Balanced lines, in about half of which one character becomes one of these. */
function spoiltBy(characters: string): Shape<Input> {
  return (random, sizes) => ({
    texts: Array.from({ length: sizes["texts.count"] }, () => {
      const line = [...balanced(random, sizes["texts.length"] - 1)];
      if (random.chance(0.5))
        line[random.integer(0, line.length - 1)] = random.pick([...characters]);
      return `${line.join("")}.`;
    }),
  });
}

const shapes = { opening: spoiltBy("(["), closing: spoiltBy(")]"), missing: spoiltBy("a ") };
const sample = {
  input: "f(a[i]) and g().\n(one [two) three].\nleft ( open.\n .\n.\n",
  output: "yes\nno\nno\nyes\n",
};
const deepest = `${"([".repeat(24)}( )${"])".repeat(24)}.`;
const numbers = { "texts.count": 1000, "texts.length": 100 };

export default defineProblem<Input>({
  number: 4949,
  title: { en: "Balanced Brackets", ko: "균형잡힌 세상" },
  limits: { seconds: 1, megabytes: 128 },
  format,
  samples: [sample],
  presets: [
    { id: "example", name: { en: "Four lines", ko: "네 줄" }, input: sample.input },
    {
      id: "crossed",
      name: { en: "Nested, then crossed", ko: "포개진 괄호와 엇갈린 괄호" },
      input: "([]).\n([)].\n.\n",
    },
    {
      id: "backwards",
      name: { en: "Closed too soon", ko: "먼저 닫은 괄호" },
      input: ")(.\n())(().\n.\n",
    },
    { id: "deepest", name: { en: "49 deep", ko: "49겹" }, input: `${deepest}\n.\n` },
    {
      id: "largest",
      name: { en: "1,000 full lines", ko: "꽉 찬 1,000줄" },
      input: () => print(format, generate({ format, shapes }, seeded(1), { numbers })),
    },
  ],
  shapes,
  tests: [
    "].\n[.\n[).\n[(]).\n()].\n[]).\n.\n",
    "  .\n ( ) .\nno brackets.\n.\n",
    `${"(".repeat(99)}.\n.\n`,
  ],
  slow: ({ texts }) => texts.length > 300,
  marks: { stack: "orange" },
});
