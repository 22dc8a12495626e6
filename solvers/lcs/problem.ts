import {
  defineFormat,
  defineProblem,
  type InputOf,
  print,
  type Shape,
  samplePresets,
  seeded,
  text,
} from "puri-notes";

const capitals = { length: { min: 1, max: 1000 }, characters: "A-Z" };
const format = defineFormat([text("A", capitals), text("B", capitals)]);

export type Input = InputOf<typeof format>;

/** Random strings of these letters. The fewer the letters, the more ways there are to match. */
function madeOf(letters: string): Shape<Input> {
  return (random, sizes) => {
    const line = (length: number) =>
      Array.from({ length }, () => random.pick([...letters])).join("");
    return { A: line(sizes["A.length"]), B: line(sizes["B.length"]) };
  };
}

const dna = madeOf("ACGT");
const largest = () => print(format, dna(seeded(1), { "A.length": 1000, "B.length": 1000 }));
const repeated = (a: string, b: string) => () => `${a.repeat(1000)}\n${b.repeat(1000)}\n`;

const samples = [{ input: "ACAYKP\nCAPCAK\n", output: "4\n" }];

export default defineProblem<Input>({
  number: 9251,
  title: { en: "Longest Common Subsequence", ko: "LCS" },
  limits: { seconds: 0.1, megabytes: 256 },
  format,
  samples,
  presets: [
    { id: "words", name: { en: "Two words", ko: "두 단어" }, input: "STONE\nTOKENS\n" },
    ...samplePresets(samples),
    {
      id: "repeats",
      name: { en: "Repeated letters", ko: "반복되는 글자" },
      input: "BANANA\nANNA\n",
    },
    { id: "none", name: { en: "Nothing shared", ko: "겹치는 글자 없음" }, input: "CAT\nDOG\n" },
    { id: "largest", name: { en: "Largest", ko: "최대 크기" }, input: largest },
  ],
  shapes: { two: madeOf("AB"), dna, any: madeOf("ABCDEFGHIJKLMNOPQRSTUVWXYZ") },
  // The largest answer, then all zeros, which defeat a memo that takes 0 for "not computed".
  tests: [repeated("Z", "Z"), repeated("A", "B")],
  slow: ({ A, B }) => A.length * B.length > 100_000,
});
