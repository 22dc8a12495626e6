import { particle } from "../../../core/particle.ts";
import { grouped, say, type Text } from "../../../core/text.ts";

export const words = {
  row: { en: "row", ko: "행" },
  line: { en: "line", ko: "줄" },
  command: { en: "command", ko: "명령" },
  case: { en: "case", ko: "케이스" },
  edge: { en: "edge", ko: "간선" },
  vertex: { en: "vertex", ko: "정점" },
  loop: { en: "loop", ko: "루프" },
  child: { en: "child", ko: "자식" },
  weight: { en: "weight", ko: "가중치" },
  cases: { en: "Case", ko: "케이스" },
  layer: { en: "Layer", ko: "층" },
  showFrom: { en: "Show from", ko: "시작 번호" },
  fromCharacter: { en: "From character", ko: "시작 글자" },
  around: { en: "Around vertex", ko: "중심 정점" },
  remove: { en: "Remove", ko: "삭제" },
  reverse: { en: "Reverse", ko: "방향 바꾸기" },
  table: { en: "Table", ko: "표" },
  graphEditor: { en: "Graph editor", ko: "그래프 편집기" },
  graphHint: {
    en: "Press two vertices to join them, or an edge to change it.",
    ko: "정점 두 개를 차례로 누르면 이어지고, 간선을 누르면 고칠 수 있습니다.",
  },
  treeHint: {
    en: "Press a vertex to move it, remove it or give it a child.",
    ko: "정점을 누르면 옮기거나 지우거나 자식을 붙일 수 있습니다.",
  },
} satisfies Record<string, Text>;

export const phrases = {
  nth: (noun: Text, place: string) => ({
    en: `${say(noun, "en")} ${place}`,
    ko: `${place}번째 ${say(noun, "ko")}`,
  }),
  add: (noun: Text) => ({ en: `Add ${say(noun, "en")}`, ko: `${say(noun, "ko")} 추가` }),
  remove: (name: string) => ({ en: `Remove ${name}`, ko: `${name} 삭제` }),
  someOf: (shown: number, all: string) => ({
    en: `${shown} of ${all} are shown.`,
    ko: `전체 ${all}개 중 ${shown}개를 보여 줍니다.`,
  }),
  /** The Korean of `allowed` ends in a vowel. */
  enter: (allowed: Text) => ({
    en: `Enter ${say(allowed, "en")}.`,
    ko: `${say(allowed, "ko")}를 입력해 주세요.`,
  }),
  wholeNumber: (min: number, max: number) => ({
    en: `a whole number from ${grouped(min)} to ${grouped(max)}`,
    ko: `${grouped(min)} 이상 ${grouped(max)} 이하의 정수`,
  }),
  line(min: number, max: number, listed?: string) {
    const [en, ko] = [" to ", "~"].map(
      (to) => (min === max ? "" : grouped(min) + to) + grouped(max),
    );
    return {
      en: `${en} characters${listed ? ` from ${listed}` : " on one line"}`,
      ko: `${listed ? `${listed} 문자로` : "한 줄에"} ${ko}글자`,
    };
  },
  lengthOf: (length: string, max: string) => ({
    en: `${length} of ${max} characters`,
    ko: `${length} / ${max}글자`,
  }),
  axes: (x: string, y: string) => ({
    en: `Across: ${x}. Down: ${y}.`,
    ko: `가로: ${x}, 세로: ${y}`,
  }),
  pointLimits: (min: number, max: number) => ({
    en: `From ${grouped(min)} to ${grouped(max)} cells must be marked.`,
    ko: `표시한 칸은 ${grouped(min)}개 이상 ${grouped(max)}개 이하여야 합니다.`,
  }),
  edge: (ends: string) => ({ en: `Edge ${ends}`, ko: `간선 ${ends}` }),
  joinHint: (vertex: number) => ({
    en: `Vertex ${vertex}: press another to draw an edge to it.`,
    ko: `정점 ${vertex}: 다른 정점을 누르면 그 정점으로 간선을 긋습니다.`,
  }),
  moveHint: (vertex: number) => ({
    en: `Vertex ${vertex}: press another to hang it under that one.`,
    ko: `정점 ${vertex}: 다른 정점을 누르면 그 아래로 옮깁니다.`,
  }),
  isBelow: (lower: number, upper: number) => ({
    en: `Vertex ${lower} is below ${upper}, so it cannot be its parent. Move ${lower} first.`,
    ko: `정점 ${particle(lower, "은/는")} ${upper}의 아래에 있어서 부모가 될 수 없습니다. ${particle(lower, "을/를")} 먼저 옮겨 주세요.`,
  }),
  mostEdges: (max: number) => ({
    en: `There can be no more edges than ${grouped(max)}. Remove one first.`,
    ko: `간선은 ${grouped(max)}개까지입니다. 먼저 하나를 지워 주세요.`,
  }),
  leastEdges: (min: number) => ({
    en: `There can be no fewer edges than ${grouped(min)}. Add another first.`,
    ko: `간선이 ${grouped(min)}개 이상 있어야 합니다. 먼저 다른 간선을 추가해 주세요.`,
  }),
} satisfies Record<string, (...gaps: never[]) => Text>;
