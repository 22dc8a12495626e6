import {
  answersFigure,
  type Captions,
  defineFigure,
  drawGraph,
  drawingLimit,
  drawQueue,
  record,
  type Step,
  type Text,
  timelineOf,
} from "puri-notes";
import { mistakes } from "./mistakes.ts";
import problem, { type Input } from "./problem.ts";
import { type Events, solve, step } from "./solve.ts";

const LINE: Text = { en: "The line", ko: "줄" };
const QUEUE: Text = { en: "Queue", ko: "큐" };

const graphOf = ({ N, comparisons }: Input, styles: Parameters<typeof drawGraph>[2]) =>
  drawGraph(N, comparisons, { directed: true, ...styles });

/** A comparison that keeps this student from standing next. */
const blocking = ({ comparisons }: Input, line: readonly number[], student: number) =>
  comparisons.find(({ from, to }) => to === student && !line.includes(from));

function progress({ N }: Input, line: readonly number[]): Text {
  if (line.length === N) {
    return {
      en: "Every arrow points down the line, so this is a right answer. Can you find another?",
      ko: "모든 화살표가 줄의 뒤쪽을 향하니 정답입니다. 다른 줄도 찾아볼까요?",
    };
  }
  return {
    en: `Press the student who takes place ${line.length + 1} of ${N}.`,
    ko: `${N}명 중 ${line.length}명을 세웠습니다. 다음에 세울 학생을 누르세요.`,
  };
}

const challenge = defineFigure(problem, {
  title: { en: "Line them up yourself", ko: "직접 줄 세워 보기" },
  timeline({ input, picks }) {
    if (new Set(picks).size < picks.length || picks.some((v) => v < 1 || v > input.N)) {
      throw new RangeError("Pick each student once.");
    }
    const early = picks.findIndex((v, at) => blocking(input, picks.slice(0, at), v));
    const line = early < 0 ? picks : picks.slice(0, early);
    const broken = blocking(input, line, picks[early]);
    const graph = graphOf(input, {
      vertex: (v) =>
        line.includes(v)
          ? { filled: true }
          : { tone: v === broken?.to ? "red" : undefined, action: { picks: [...line, v] } },
      edge: (edge) => ({
        faint: line.includes(edge.from),
        tone: edge === broken ? "red" : undefined,
      }),
    });
    const caption = broken
      ? {
          en: `Not yet: ${broken.from} must stand before ${broken.to}.`,
          ko: `아직 안 됩니다. ${broken.from}번이 ${broken.to}번보다 앞에 서야 합니다.`,
        }
      : progress(input, line);
    const action = picks.length ? { picks: [] } : undefined;
    const buttons = [{ label: { en: "Start again", ko: "처음부터" }, action }];
    const scenes = [graph, drawQueue(line, { title: LINE })];
    return { length: 1, frame: () => ({ scenes, caption, buttons }) };
  },
});

const captions: Captions<Events> = {
  count: ({ from, to, indegree }) => ({
    en: `“${from} ${to}” is an arrow into ${to}, whose \`indegree\` rises to ${indegree[to]}.`,
    ko: `${from}번에서 ${to}번으로 가는 간선입니다. ${to}번의 \`indegree\`는 이제 ${indegree[to]}입니다.`,
  }),
  start: ({ queue }) => ({
    en: `Queue everyone who waits for nobody: ${queue.join(", ")}.`,
    ko: `기다릴 사람이 없는 학생(${queue.join(", ")})을 모두 큐에 넣습니다.`,
  }),
  take: ({ student }) => ({
    en: `Nobody who is left has to stand before ${student}, so ${student} joins the line.`,
    ko: `남은 학생 중에 ${student}번보다 앞에 서야 할 사람이 없으므로 ${student}번을 줄에 세웁니다.`,
  }),
  release: ({ student, next, indegree }) =>
    indegree[next] === 0
      ? {
          en: `${student} → ${next} was the last arrow into ${next}, who now enters the queue.`,
          ko: `${student} → ${next} 간선이 ${next}번으로 들어오는 마지막 간선이었습니다. ${next}번을 큐에 넣습니다.`,
        }
      : {
          en: `${student} → ${next} is removed, but ${next} still waits for ${indegree[next]} more.`,
          ko: `${student} → ${next} 간선을 지워도 ${indegree[next]}개가 더 남아 ${next}번은 아직 기다립니다.`,
        },
};

const counting = defineFigure(problem, {
  title: { en: "Counting the arrows in", ko: "들어오는 간선 세기" },
  timeline({ input }) {
    const steps = record(step, () => solve(input), { first: input.M });
    const draw = ({ data }: Step<Events>, index: number) => {
      const graph = graphOf(input, {
        vertex: (v) => ({ detail: data.indegree[v] }),
        edge: (_, at) => ({ faint: at > index, tone: at === index ? "purple" : undefined }),
      });
      return { scenes: [graph] };
    };
    return { ...timelineOf(steps, { captions, draw }), keyFrame: input.M - 1, listing: ["count"] };
  },
});

const queue = defineFigure(problem, {
  title: { en: "Taking whoever is ready", ko: "준비된 학생부터 세우기" },
  timeline({ input }) {
    const steps = record(step, () => solve(input)).filter((each) => each.name !== "count");
    // The solver removes arrows in the order of the line, and each student's in the input's order.
    const removed = solve(input)[0].flatMap((v) =>
      input.comparisons.filter(({ from }) => from === v),
    );
    const outcome = (index: number): string | undefined => {
      const { name, data } = steps[index] ?? steps[0];
      if (name === "release") return data.indegree[data.next] ? "waits" : "enters";
    };
    const timeline = timelineOf<Omit<Events, "count">>(steps, {
      captions,
      draw({ name, data }, index) {
        const line = data.queue.slice(0, data.head);
        const releases = steps.slice(0, index + 1).filter((each) => each.name === "release");
        const gone = removed.slice(0, releases.length);
        const now = name === "release" ? gone.at(-1) : undefined;
        const graph = graphOf(input, {
          vertex: (v) => ({
            detail: data.indegree[v],
            filled: line.includes(v),
            tone: v === line.at(-1) ? "blue" : v === now?.to ? "orange" : undefined,
          }),
          edge: (edge) => (edge === now ? { tone: "orange" } : { faint: gone.includes(edge) }),
        });
        const waiting = drawQueue(data.queue.slice(data.head), { title: QUEUE });
        const scenes = [drawQueue(line, { title: LINE }), waiting];
        return { scenes: [graph, { kind: "group", layout: "row", scenes }] };
      },
    });
    const quiz = {
      prompt: {
        en: "The next arrow is removed. And the student at its tip?",
        ko: "다음 간선을 지우면 그 끝의 학생은 어떻게 될까요?",
      },
      choices: {
        enters: { en: "Enters the queue", ko: "큐에 들어간다" },
        waits: { en: "Still waits", ko: "더 기다린다" },
      },
      answer: (index: number) => outcome(index + 1),
    };
    const firstWait = steps.findIndex((_, index) => outcome(index) === "waits");
    return { ...timeline, keyFrame: Math.max(0, firstWait), quiz, listing: ["line-up"] };
  },
});

const sideBySide = answersFigure(problem, mistakes, {
  solve,
  picture(input, { lines }) {
    const line = lines[0].split(" ").map(Number);
    const isBroken = (from: number, to: number) =>
      line.includes(to) && line.indexOf(from) > line.indexOf(to);
    return graphOf(input, {
      vertex: (v) => (line.includes(v) ? { filled: true } : { tone: "red" }),
      edge: ({ from, to }) => ({ tone: isBroken(from, to) ? "red" : undefined }),
    });
  },
});

const small = drawingLimit(problem, {
  fits: ({ N, M }) => N <= 12 && M <= 30,
  most: { en: "12 students and 30 comparisons", ko: "12명, 비교 30번" },
});

export const figures = {
  challenge: small(challenge),
  counting: small(counting),
  queue: small(queue),
  mistakes: small(sideBySide),
};
