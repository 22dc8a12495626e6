// The pictures. Each runs the real solver and draws the steps that it reports.
import {
  type Band,
  type Captions,
  defineFigure,
  record,
  timelineOf,
  type Values,
} from "puri-notes";
import problem, { type Input, looks } from "./problem.ts";
import { type Events, solve, step } from "./solve.ts";

// A caption says why the step happened, in this input's numbers.
const captions: Captions<Events> = {
  extend: ({ i, streak, best }) => ({
    en: `Day ${i} is a 1, so \`streak\` grows to ${streak}. The longest so far is ${best}.`,
    ko: `${i}번 날은 1이므로 \`streak\`이 늘어 ${streak}일이 됩니다. 지금까지의 최고 기록은 ${best}일입니다.`,
  }),
  reset: ({ i, best }) => ({
    en: `Day ${i} is a 0, so \`streak\` starts again from 0. \`best\` still remembers ${best}.`,
    ko: `${i}번 날은 0이므로 \`streak\`을 0부터 다시 셉니다. 최고 기록 ${best}일은 \`best\`에 남아 있습니다.`,
  }),
};

/** Shades the days of the streak that ends on day `i`. */
function bandOf(i: number, streak: number): Band {
  const label = String(streak);
  return { row: 0, column: i + 1 - streak, rows: 1, columns: streak, tone: "blue", label };
}

const scan = defineFigure(problem, {
  title: { en: "One pass over the days", ko: "한 번만 훑기" },
  timeline({ input }) {
    const steps = record(step, () => solve(input));
    const answer = solve(input);
    const timeline = timelineOf(steps, {
      captions,
      jumps: { reset: { en: "Day off", ko: "쉰 날" } },
      draw: ({ data: { i, streak, best } }) => ({
        scenes: [
          {
            kind: "grid",
            indices: true,
            cells: [input.days.map((day, at) => ({ look: looks[day], faint: at > i }))],
            markers: [{ name: "i", tone: "purple", row: 0, column: i }],
            bands: streak ? [bandOf(i, streak)] : [],
          },
        ],
        variables: { i, streak, best },
      }),
    });
    // The figure opens on its key frame: here, the day that sets the record.
    const keyFrame = steps.findIndex(({ data }) => data.best === answer);
    return { ...timeline, keyFrame, listing: ["scan"] };
  },
});

/** For <Figure name="…" /> in the note. */
export const figures = { scan };

/** For <Value name="…" /> in the note. */
export const values: Values<Input> = { answer: (input) => String(solve(input)) };
