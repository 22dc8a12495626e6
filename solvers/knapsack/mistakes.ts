import { defineMistakes } from "puri-notes";
import edits from "./mistakes.diff";
import type { Input } from "./problem.ts";

export const mistakes = defineMistakes<Input>(edits, [
  {
    id: "forwards",
    name: { en: "An item taken twice", ko: "같은 물건을 여러 번 담음" },
    hint: {
      en: "The cell that you add the item to may already hold it. With one row, walk `w` down from `K`. With a table, read row `i - 1`, and make each row an array of its own.",
      ko: "이미 그 물건이 담긴 칸에 또 더하고 있습니다. 1차원 배열이라면 `w`를 `K`부터 거꾸로 도세요. 2차원 표라면 `i - 1`행을 읽는지, 행마다 배열을 따로 만들었는지 확인하세요.",
    },
    input: "1 2\n1 1\n",
  },
  {
    id: "not-carried",
    name: { en: "Row above not copied", ko: "윗줄 값을 물려받지 않음" },
    hint: {
      en: "Where an item is too heavy, its cell stays 0 and the earlier items are forgotten. Add an `else` that copies the cell above.",
      ko: "물건이 들어가지 않는 칸이 0으로 남아서 앞의 물건으로 얻은 값이 사라집니다. `else`에서 윗칸을 그대로 가져오세요.",
    },
    input: "2 1\n1 1\n2 1\n",
  },
  {
    id: "exact-fit",
    name: { en: "Exact fit missed", ko: "딱 맞는 무게를 놓침" },
    hint: {
      en: "An item fits when `w` equals its weight, but that cell is skipped. Compare with `>=`. In Python, `range` stops before its end, so end it at `weight - 1`.",
      ko: "`w`가 무게와 같을 때도 담을 수 있는데 그 칸을 건너뜁니다. `>=`로 비교하세요. Python의 `range`는 끝 값을 포함하지 않으니 `weight - 1`까지로 적어야 합니다.",
    },
    input: "1 1\n1 1\n",
  },
  {
    id: "greedy",
    name: { en: "Best value per weight first", ko: "무게당 가치순 그리디" },
    hint: {
      en: "The item with the best value per weight can leave a gap that nothing fills. Items cannot be cut, so compare taking each with leaving it, at every capacity.",
      ko: "무게당 가치가 높은 물건부터 담으면 채울 수 없는 빈자리가 남기도 합니다. 물건은 쪼갤 수 없으니 용량마다 담는 경우와 안 담는 경우를 비교해야 합니다.",
    },
    input: "2 2\n1 2\n2 3\n",
  },
]);
