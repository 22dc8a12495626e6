import {
  answersFigure,
  type Captions,
  defineFigure,
  drawingLimit,
  drawTable,
  type Edits,
  type Frame,
  grouped,
  type Place,
  particle,
  record,
  timelineOf,
  type Values,
} from "puri-notes";
import { mistakes } from "./mistakes.ts";
import problem, { type Input } from "./problem.ts";
import { type Events, fill, solve, step } from "./solve.ts";
import variants from "./variants.diff";

const { walk } = variants as Edits<{ solve(input: Input): string }>;
const headings = ({ A, B }: Input) => ({ rows: `–${A}`, columns: `–${B}` });

// The steps of the walk back report the cell that they arrive at.
const captionsFor = ({ A, B }: Input): Captions<Events> => ({
  match: ({ i, j, lcs }) => ({
    en: `${A.slice(0, i)} and ${B.slice(0, j)} both end in ${A[i - 1]}. Pair those, and add 1 to the ${lcs[i - 1][j - 1]} of what comes before them: ${lcs[i][j]}.`,
    ko: `${A.slice(0, i)}, ${B.slice(0, j)}의 끝 글자가 ${particle(A[i - 1], "으로/로")} 같습니다. 둘을 짝짓고, 그 앞부분의 답 ${lcs[i - 1][j - 1]}에 1을 더해 ${lcs[i][j]}입니다.`,
  }),
  differ: ({ i, j, lcs }) => ({
    en: `${A.slice(0, i)} and ${B.slice(0, j)} end differently. Dropping ${A[i - 1]} gives ${lcs[i - 1][j]} (above), and dropping ${B[j - 1]} gives ${lcs[i][j - 1]} (left). The cell keeps ${lcs[i][j]}.`,
    ko: `${A.slice(0, i)}, ${B.slice(0, j)}의 끝 글자가 다릅니다. ${particle(A[i - 1], "을/를")} 버리면 ${lcs[i - 1][j]}(위), ${particle(B[j - 1], "을/를")} 버리면 ${lcs[i][j - 1]}(왼쪽)이므로 ${particle(lcs[i][j], "을/를")} 적습니다.`,
  }),
  keep: ({ i, j, lcs }) => ({
    en: `Both letters were ${A[i]}, so that ${lcs[i + 1][j + 1]} came from the diagonal. ${A[i]} goes in front of the letters found so far.`,
    ko: `두 글자가 ${particle(A[i], "으로/로")} 같았으니 ${particle(lcs[i + 1][j + 1], "은/는")} 대각선에서 온 값입니다. 찾은 글자들 앞에 ${particle(A[i], "을/를")} 붙입니다.`,
  }),
  up: ({ i, j, lcs }) => ({
    en: `${A[i]} and ${B[j - 1]} differ. The cell above also holds ${lcs[i][j]}, so going up loses nothing.`,
    ko: `${particle(A[i], "과/와")} ${particle(B[j - 1], "은/는")} 다릅니다. 위 칸도 ${lcs[i][j]}이므로 올라가도 잃는 것이 없습니다.`,
  }),
  left: ({ i, j, lcs }) => ({
    en: `${A[i - 1]} and ${B[j]} differ. The cell above holds only ${lcs[i - 1][j + 1]}, so the ${lcs[i][j]} came from the left.`,
    ko: `${particle(A[i - 1], "과/와")} ${particle(B[j], "은/는")} 다릅니다. 위 칸은 ${lcs[i - 1][j + 1]}뿐이므로 ${particle(lcs[i][j], "은/는")} 왼쪽에서 온 값입니다.`,
  }),
});

const choosing = defineFigure(problem, {
  title: { en: "Find one yourself", ko: "직접 찾아보기" },
  timeline({ input, picks }) {
    const word = [...input.A].filter((_, i) => picks.includes(i)).join("");
    // Taking the earliest place for each letter leaves the most room for the rest.
    const places: number[] = [];
    for (const [j, letter] of [...input.B].entries()) {
      if (letter === word[places.length]) places.push(j);
    }
    const tone =
      places.length < word.length ? "red" : word.length < solve(input) ? "blue" : "green";
    const caption = {
      red: {
        en: `${word} is not in \`B\` in that order. Let go of a letter.`,
        ko: `\`B\`에는 ${word} 순서로 글자가 나오지 않습니다. 글자를 빼 보세요.`,
      },
      blue: {
        en: `Length ${word.length}, and there is a longer one. Press letters of \`A\` to choose them.`,
        ko: `지금 길이는 ${word.length}, 더 긴 것이 있습니다. \`A\`의 글자를 눌러 골라 보세요.`,
      },
      green: {
        en: `Length ${word.length}. No common subsequence is longer.`,
        ko: `길이 ${word.length}, 이보다 긴 공통 부분 수열은 없습니다.`,
      },
    }[tone];
    const toggled = (i: number) =>
      picks.includes(i) ? picks.filter((pick) => pick !== i) : [...picks, i];
    const A = drawTable([...input.A], {
      title: "A",
      cell: (_, __, i) => ({
        tone: picks.includes(i) ? tone : undefined,
        action: { picks: toggled(i) },
      }),
    });
    const B = drawTable([...input.B], {
      title: "B",
      cell: (_, __, j) => (places.includes(j) ? { tone } : {}),
    });
    return { length: 1, frame: () => ({ scenes: [A, B], caption }) };
  },
});

const filling = defineFigure(problem, {
  title: { en: "Filling the table", ko: "표 채우기" },
  timeline({ input }) {
    const steps = record(step, () => solve(input));
    const timeline = timelineOf(steps, {
      captions: captionsFor(input),
      jumps: { match: { en: "Match", ko: "같은 글자" } },
      draw({ name, data: { i, j, lcs } }) {
        const [diagonal, above, left]: Place[] = [
          [i - 1, j - 1],
          [i - 1, j],
          [i, j - 1],
        ];
        const table = drawTable(lcs, {
          ...headings(input),
          current: [i, j],
          from: name === "match" ? [diagonal] : [above, left],
          cell: (_, row, column) => (row > i || (row === i && column > j) ? { text: "" } : {}),
        });
        return { scenes: [table], variables: { i, j } };
      },
    });
    const quiz = {
      prompt: { en: "Where does the next cell come from?", ko: "다음 칸의 값은 어디서 올까요?" },
      choices: {
        match: { en: "Diagonal + 1", ko: "대각선 + 1" },
        differ: { en: "Above or left", ko: "위 또는 왼쪽" },
      },
      answer: (at: number) => steps[at + 1]?.name,
    };
    const keyFrame = Math.max(
      0,
      steps.findLastIndex(({ name }) => name === "match"),
    );
    return { ...timeline, quiz, keyFrame, listing: ["fill"] };
  },
});

const walking = defineFigure(problem, {
  title: { en: "The walk back", ko: "거꾸로 따라가기" },
  timeline({ input, picks: [row = input.A.length, column = input.B.length] }) {
    const prefixes = { A: input.A.slice(0, row), B: input.B.slice(0, column) };
    const lcs = fill(input.A, input.B);
    if (!(row > 0 && column > 0 && column in lcs[row])) throw new Error("There is no such cell.");
    const steps = record(step, () => walk.solve(prefixes), {
      keep: ({ name }) => name !== "match" && name !== "differ",
    });
    const draw = (at: number): Omit<Frame, "caption"> => {
      const taken = steps.slice(0, at + 1);
      const kept = taken.filter(({ name }) => name === "keep").map(({ data }) => data);
      const table = drawTable(lcs, {
        ...headings(input),
        path: [[row, column], ...taken.map(({ data }): Place => [data.i, data.j])],
        cell: (_, i, j) => ({
          tone: kept.some((cell) => cell.i + 1 === i && cell.j + 1 === j) ? "orange" : undefined,
          action: i > 0 && j > 0 ? { picks: [i, j] } : undefined,
        }),
      });
      const found = kept.map(({ i }) => input.A[i]).reverse();
      return { scenes: [table], variables: { found: `"${found.join("")}"` } };
    };
    const timeline = timelineOf(steps, { captions: captionsFor(input), draw: (_, at) => draw(at) });
    return { ...timeline, keyFrame: steps.length - 1, listing: ["walk"] };
  },
});

const sideBySide = answersFigure(problem, mistakes, {
  solve,
  picture(input, { run }) {
    const { i, j, lcs } = record(step, run).reverse()[0].data;
    return drawTable(lcs, { ...headings({ A: `${input.A}↵`, B: `${input.B}↵` }), current: [i, j] });
  },
});

const small = drawingLimit(problem, {
  fits: ({ A, B }) => A.length <= 10 && B.length <= 10,
  most: { en: "10 letters a string", ko: "문자열마다 10글자" },
});

export const figures = {
  choosing: small(choosing),
  table: small(filling),
  walk: small(walking),
  mistakes: small(sideBySide),
};

export const values: Values<Input> = { cells: ({ A, B }) => grouped(A.length * B.length) };
