import { expect, test } from "vitest";
import { references } from "./references.ts";
import { timelineOf } from "./timeline.ts";

const steps = (["look", "take", "look", "take"] as const).map((name, data) => ({ name, data }));
const timeline = timelineOf<{ look: number; take: number }>(steps, {
  captions: { look: (at) => `Look at ${at}`, take: (at) => `Take ${at}` },
  jumps: { take: "next take" },
  draw: ({ data }) => ({ scenes: [references([{ name: "at", value: [data] }])] }),
});

test("each step is a frame with its own caption and picture", () => {
  expect(timeline.length).toBe(4);
  expect(timeline.frame(3)).toMatchObject({
    step: "take",
    caption: "Take 3",
    scenes: [{ boxes: [{ slots: [{ value: "3" }] }] }],
  });
});

test("a jump goes to the next event of its kind, while there is one", () => {
  expect([0, 1, 2, 3].map((after) => timeline.jumps?.[0].next(after))).toEqual([
    1,
    3,
    3,
    undefined,
  ]);
});
