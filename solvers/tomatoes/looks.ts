import type { Look } from "../../src/core/look.ts";

const LEAVES = "M11.2 2h1.6v2.6L16.5 4l-2 2.3 2 2.2-3.3-.7L12 10l-1.2-2.2-3.3.7 2-2.2L7.5 4l3.7.6z";
const FRUIT =
  "M7.5 6C4.5 7 2.5 9.5 2.5 13.2 2.5 18 6.5 21.5 12 21.5s9.5-3.5 9.5-8.3C21.5 9.5 19.5 7 16.5 6l3 4.4-5.7-1.1L12 12.5l-1.8-3.2-5.7 1.1z";
const SMALL_RING = "M7.5 9.7a6 6 0 1 0 9 0l-1.6.4a4.5 4.5 0 1 1-5.8 0z";
const SLATS = "M5 12.5L12.5 5h2L5 14.5zM5 19v-1L18 5h1v1L6 19zm4.5 0L19 9.5v2L11.5 19z";

/** A ripe tomato is solid and an unripe one hollow, so that neither depends on red and green. */
export const looks = {
  unripe: {
    name: { en: "Unripe", ko: "안 익은 토마토" },
    fill: ["#dcefc4", "#273a20"],
    ink: ["#3c6b1c", "#a5d67c"],
    icon: LEAVES + SMALL_RING,
  },
  ripe: {
    name: { en: "Ripe", ko: "익은 토마토" },
    fill: ["#c9321f", "#c93a26"],
    ink: "#fff",
    icon: LEAVES + FRUIT,
  },
  empty: {
    name: { en: "Empty", ko: "빈칸" },
    fill: ["#66594d", "#554d47"],
    ink: ["#e6dccf", "#d8cec3"],
    icon: SLATS,
  },
  ripened: {
    name: { en: "Ripened on day", ko: "익은 날" },
    fill: ["#f8c0ae", "#7d3427"],
    ink: ["#6e1a0d", "#ffe3da"],
    text: "1",
  },
  waiting: {
    name: { en: "In the queue, with its day", ko: "큐에 든 토마토와 익은 날" },
    fill: ["#fbd15b", "#e8b93c"],
    ink: "#4a3000",
    text: "2",
  },
} satisfies Record<string, Look>;
