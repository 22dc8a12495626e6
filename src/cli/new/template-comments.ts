/** The comments of templates/solver/ in Korean, by their English. */
const KOREAN = new Map(
  Object.entries({
    "The pictures. Each runs the real solver and draws the steps that it reports.":
      "그림입니다. 그림마다 실제 솔버를 실행하고, 솔버가 알려 주는 단계를 그립니다.",
    "A caption says why the step happened, in this input's numbers.":
      "캡션은 이 단계가 왜 일어났는지를 지금 입력의 숫자로 설명합니다.",
    "Shades the days of the streak that ends on day `i`.":
      "`i`번 날에 끝나는 연속 구간을 칠합니다.",
    "The figure opens on its key frame: here, the day that sets the record.":
      "그림은 핵심 장면에서 시작합니다. 여기서는 최고 기록을 세우는 날입니다.",
    'For <Figure name="…" /> in the note.': '노트의 <Figure name="…" />에 쓰입니다.',
    'For <Value name="…" /> in the note.': '노트의 <Value name="…" />에 쓰입니다.',
    'Each edit makes solve.ts wrong in one way: "-" removes a line, "+" adds one, and a space keeps one.':
      '수정 하나가 solve.ts를 한 가지 방식으로 틀리게 만듭니다. "-"는 줄을 지우고, "+"는 더하고, 공백은 그대로 둡니다.',
    "Wrong solvers that people really write. The judge names the one that a program behaves like.":
      "사람들이 실제로 쓰는 틀린 풀이입니다. 채점기는 제출한 코드와 똑같이 동작하는 실수를 찾아 알려 줍니다.",
    "The edit of this name in mistakes.diff turns solve.ts into the wrong solver.":
      "mistakes.diff에 있는 같은 이름의 수정이 solve.ts를 틀린 풀이로 바꿉니다.",
    "What the problem is. docs/reference/solvers.md describes every field.":
      "문제의 정의입니다. 각 항목의 설명은 docs/reference/solvers.md에 있습니다.",
    "How a day is drawn, by its value.": "하루를 값에 따라 어떻게 그릴지 정합니다.",
    "The parser, the editor and the judge's inputs all come from this.":
      "파서와 입력 편집기, 채점용 입력이 모두 이 형식에서 만들어집니다.",
    "Random days, each solved with this chance.": "날마다 이 확률로 문제를 푼 무작위 입력입니다.",
    "The inputs that a reader picks from. The note opens on the first.":
      "읽는 사람이 고를 수 있는 입력입니다. 노트는 첫 번째 입력으로 열립니다.",
    "The judge draws random inputs of each shape, and always runs the tests.":
      "채점기는 shapes의 모양마다 무작위 입력을 만들고, tests는 항상 실행합니다.",
    "What the solver reports. figures.ts has a caption for each.":
      "솔버가 알려 주는 단계입니다. 단계마다 figures.ts에 캡션이 있습니다.",
  }),
);

export function withKoreanComments(code: string): string {
  return code.replace(
    /(?<=^ *(?:\/\/|\/\*\*|#) ).+?(?=(?: \*\/)?$)/gm,
    (comment) => KOREAN.get(comment) ?? comment,
  );
}
