import { defineMistakes } from "puri-notes";
import edits from "./mistakes.diff";
import { drawn, type Input } from "./problem.ts";

export const mistakes = defineMistakes<Input>(edits, [
  {
    id: "visited-kept",
    name: { en: "Visits kept between cases", ko: "방문 배열 초기화 누락" },
    hint: {
      en: "`visited` still holds the last field's marks, so a cabbage in the same place looks counted already. Clear it for every case.",
      ko: "`visited`에 앞 밭의 표시가 남아, 같은 자리의 배추를 이미 센 것으로 봅니다. 테스트 케이스마다 초기화하세요.",
    },
    input: drawn("#", "#"),
  },
  {
    id: "field-kept",
    name: { en: "Cabbages kept between cases", ko: "밭 초기화 누락" },
    hint: {
      en: "The input lists only where cabbages are, so nothing overwrites the last field's. They add patches, or join them. Clear `field` for every case.",
      ko: "입력에는 배추가 있는 칸만 나오므로 앞 밭의 배추가 지워지지 않고 남아, 무리를 늘리거나 이어 버립니다. 테스트 케이스마다 `field`를 초기화하세요.",
    },
    input: drawn(".#.", "#.#"),
  },
  {
    id: "swapped",
    name: { en: "x and y swapped", ko: "x와 y를 바꿔 씀" },
    hint: {
      en: "`x` is the column, but it is stored as the row. Unless the field is square, a cabbage can land where the scan never looks. Use `field[y][x]` everywhere.",
      ko: "`x`는 열인데 행 자리에 넣었습니다. 밭이 정사각형이 아니면 배추가 탐색 범위 밖에 심어질 수 있습니다. 어디서나 `field[y][x]`로 쓰세요.",
    },
    input: drawn(".#"),
  },
  {
    id: "diagonals",
    name: { en: "Diagonals joined", ko: "대각선도 연결" },
    hint: {
      en: "Cabbages that touch only at a corner are not neighbours. Look in four directions, not eight.",
      ko: "꼭짓점만 닿은 배추는 이웃이 아닙니다. 여덟 방향이 아니라 상하좌우 네 방향만 보세요.",
    },
    input: drawn("#. .#"),
  },
]);
