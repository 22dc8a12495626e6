import {
  answersFigure,
  type Captions,
  defineFigure,
  defineOwnFigure,
  drawingLimit,
  drawStack,
  drawText,
  jumpTo,
  record,
  type Scene,
  type Step,
  type Timeline,
  type Tone,
  timelineOf,
} from "puri-notes";
import { mistakes } from "./mistakes.ts";
import problem, { type Input } from "./problem.ts";
import { type Events, solve, step } from "./solve.ts";

const captions: Captions<Events> = {
  push: ({ line, i }) => ({
    en: `\`${line[i]}\` opens a pair. It must be the next to close, so it goes on top of \`stack\`.`,
    ko: `여는 괄호 \`${line[i]}\`입니다. 가장 먼저 닫혀야 하므로 \`stack\`의 맨 위에 올립니다.`,
  }),
  pop: ({ line, i, stack }) => ({
    en: `\`${line[i]}\` fits the bracket that was on top, so that one is popped. Still open: ${stack.length}.`,
    ko: `닫는 괄호 \`${line[i]}\`가 맨 위의 괄호와 짝이 맞아 꺼냈습니다. 아직 열린 괄호는 ${stack.length}개입니다.`,
  }),
  empty: ({ line, i }) => ({
    en: `\`${line[i]}\` has nothing to close: \`stack\` is empty. No later bracket can help, so the answer is \`no\`.`,
    ko: `\`stack\`이 비어 있어 닫는 괄호 \`${line[i]}\`의 짝이 없습니다. 뒤는 볼 것도 없이 \`no\`입니다.`,
  }),
  mismatch: ({ line, i, stack }) => ({
    en: `\`${line[i]}\` does not fit the \`${stack.at(-1)}\` on top, which must close first. The answer is \`no\`.`,
    ko: `맨 위의 여는 괄호 \`${stack.at(-1)}\`부터 닫아야 하는데 \`${line[i]}\`가 나왔습니다. 답은 \`no\`입니다.`,
  }),
  end: ({ stack: { length } }) => ({
    en: `The line ends with ${length ? `${length} still open: \`no\`` : "nothing left open: `yes`"}.`,
    ko: `줄이 끝났고, 열린 괄호가 ${length ? `${length}개 남아 \`no\`` : "남지 않아 `yes`"}입니다.`,
  }),
};

/** The line and the stack after these steps. A bracket that waits is orange in both. */
function draw(steps: Step<Events>[]): Scene[] {
  const { name, data } = steps[steps.length - 1];
  const { line, i, stack } = data;
  const openAt: number[] = [];
  for (const each of steps)
    if (each.name === "push") openAt[each.data.stack.length - 1] = each.data.i;
  const toneAt = (at: number): Tone | undefined => {
    if (at > i || !"()[]".includes(line[at])) return undefined;
    if (at === i && (name === "empty" || name === "mismatch")) return "red";
    return openAt.slice(0, stack.length).includes(at) ? "orange" : "green";
  };
  return [
    drawText(line, { cursor: i, letter: (_, at) => ({ tone: toneAt(at) }) }),
    drawStack(
      stack.map((text) => ({ text, tone: "orange" })),
      { title: "`stack`", room: 4 },
    ),
  ];
}

function scan(input: Input): Timeline & { steps: Step<Events>[] } {
  const steps = record(step, () => solve(input));
  return {
    ...timelineOf(steps, { captions, draw: (_, at) => ({ scenes: draw(steps.slice(0, at + 1)) }) }),
    steps,
  };
}

const stack = defineFigure(problem, {
  title: { en: "The brackets that are still open", ko: "아직 닫히지 않은 괄호" },
  timeline({ input }) {
    const { steps, ...timeline } = scan(input);
    const depths = steps.map(({ data }) => data.stack.length);
    const starts = steps.flatMap(({ name }, at) =>
      name === "push" || name === "pop" ? [] : at + 1,
    );
    return {
      ...timeline,
      keyFrame: depths.indexOf(Math.max(...depths)),
      listing: ["check"],
      jumps: [jumpTo({ en: "Line", ko: "줄" }, starts.slice(0, -1))],
      quiz: {
        prompt: { en: "What does the next bracket do?", ko: "다음 괄호에서는 어떻게 될까요?" },
        choices: { push: "push", pop: "pop", no: { en: "fail", ko: "실패" } },
        answer(at) {
          const name = steps[at + 1]?.name;
          if (starts.includes(at + 1) || name === "end") return undefined;
          return name === "push" || name === "pop" ? name : "no";
        },
      },
    };
  },
});

const choices = {
  mismatch: { label: { en: "Wrong kind", ko: "종류가 다름" }, input: "(a[b)c].\n.\n" },
  empty: { label: { en: "Nothing to close", ko: "닫을 괄호가 없음" }, input: "(a))(b.\n.\n" },
  left: { label: { en: "Never closed", ko: "끝내 닫히지 않음" }, input: "[a(b)c.\n.\n" },
};

const failures = defineOwnFigure(problem, {
  title: { en: "Three ways to fail", ko: "균형이 깨지는 세 가지 경우" },
  options: { failure: { label: { en: "Failure", ko: "경우" }, choices } },
  timeline({ input }) {
    const { length, frame } = scan(input);
    return { length, frame, keyFrame: length - 1 };
  },
});

/** The reader takes out neighbouring pairs. `picks` are the line, then the brackets that are gone. */
const pairs = defineFigure(problem, {
  title: { en: "Take the pairs out", ko: "짝을 지워 보기" },
  timeline({ input: { texts }, picks: [nth = 0, ...gone] }) {
    const line = [...texts[nth]].map((c, at) => (gone.includes(at) ? " " : c)).join("");
    const left = [...line].flatMap((c, at) => ("()[]".includes(c) ? at : []));
    const ready = left
      .slice(1)
      .map((at, before) => [left[before], at])
      .filter(([a, b]) => ["()", "[]"].includes(line[a] + line[b]));
    const text = drawText(line, {
      title: { en: `Line ${nth + 1}`, ko: `${nth + 1}번째 줄` },
      letter(_, at) {
        const pair = ready.find((each) => each.includes(at));
        if (pair) return { tone: "green", action: { picks: [nth, ...gone, ...pair] } };
        return left.includes(at) ? { tone: ready.length ? "orange" : "red" } : { faint: true };
      },
    });
    const ending = left.length
      ? {
          en: `No pair is ready, with ${left.length} left: \`no\`.`,
          ko: `괄호가 ${left.length}개 남았는데 지울 짝이 없습니다. 답은 \`no\`입니다.`,
        }
      : { en: "No bracket is left: `yes`.", ko: "남은 괄호가 없습니다. 답은 `yes`입니다." };
    const going = {
      en: `${left.length} brackets are left. A green pair has no bracket inside it: press one to take it out.`,
      ko: `괄호가 ${left.length}개 남았습니다. 초록색은 사이에 다른 괄호가 없는 짝입니다. 눌러서 지워 보세요.`,
    };
    const buttons = [
      { label: { en: "Start again", ko: "처음부터" }, action: { picks: [nth] } },
      { label: { en: "Next line", ko: "다음 줄" }, action: { picks: [(nth + 1) % texts.length] } },
    ];
    return {
      length: 1,
      frame: () => ({ scenes: [text], caption: ready.length ? going : ending, buttons }),
    };
  },
});

const small = drawingLimit(problem, {
  fits: ({ texts }) => texts.length <= 20,
  most: { en: "20 lines", ko: "20줄" },
});
const sideBySide = answersFigure(problem, mistakes, {
  solve,
  picture: ({ texts }) => texts.slice(0, 4).map((line) => drawText(line)),
});

export const figures = {
  stack: small(stack),
  pairs,
  failures: small(failures),
  mistakes: small(sideBySide),
};
