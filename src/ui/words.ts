import type { Language } from "../core/text.ts";

type Words = Record<Language, string>;

/** Everything that the islands say for themselves. */
export const words = {
  input: { en: "Input", ko: "입력" },
  answer: { en: "Answer", ko: "답" },
  examples: { en: "Examples", ko: "예시" },
  custom: { en: "Your own", ko: "직접 만든 예" },
  edit: { en: "Edit", ko: "편집" },
  random: { en: "Random", ko: "무작위" },
  undo: { en: "Undo", ko: "되돌리기" },
  reset: { en: "Reset", ko: "초기화" },
  brush: { en: "Brush", ko: "칠할 값" },
  cells: { en: "Cell editor", ko: "칸 편집기" },
  cellsHint: {
    en: "Pick a value and press cells, or use the arrow keys and type.",
    ko: "값을 고른 뒤 칸을 누르세요. 방향키로 옮겨 값을 쳐도 됩니다.",
  },
  shared: {
    en: "Changes here apply to the whole note.",
    ko: "여기서 바꾸면 노트 전체에 적용됩니다.",
  },
  outOfDate: { en: "Out of date", ko: "이전 결과" },
  working: { en: "Working…", ko: "계산 중…" },
  failed: {
    en: "This figure could not be drawn. Try another example.",
    ko: "이 그림을 그리지 못했습니다. 다른 예시를 골라 보세요.",
  },
  picture: {
    en: "Picture. The arrow keys step through it.",
    ko: "그림. 방향키로 단계를 넘깁니다.",
  },
  playfield: { en: "Picture. The arrow keys make moves.", ko: "그림. 방향키로 움직입니다." },
  first: { en: "First step", ko: "처음 단계" },
  back: { en: "Back", ko: "이전 단계" },
  next: { en: "Next", ko: "다음 단계" },
  last: { en: "Last step", ko: "마지막 단계" },
  play: { en: "Play", ko: "재생" },
  pause: { en: "Pause", ko: "일시 정지" },
  speed: { en: "Speed", ko: "속도" },
  step: { en: "Step", ko: "단계" },
  jump: { en: "Jump to next", ko: "바로 가기" },
  up: { en: "Up", ko: "위" },
  down: { en: "Down", ko: "아래" },
  left: { en: "Left", ko: "왼쪽" },
  right: { en: "Right", ko: "오른쪽" },
  testYourself: { en: "Test yourself", ko: "직접 맞혀 보기" },
  predict: { en: "Predict a step", ko: "다음 단계 예측하기" },
  useExample: { en: "Use its own example", ko: "기본 예시로 보기" },
  useNoteInput: { en: "Use the note's input", ko: "노트의 입력으로 보기" },
  ownExample: { en: "Its own example", ko: "기본 예시" },
  guessedRight: { en: "Right!", ko: "맞았습니다!" },
  copyLink: { en: "Copy link", ko: "링크 복사" },
  tooLargeToLink: { en: "Too large for a link", ko: "링크에 담기에는 너무 큽니다" },
  copy: { en: "Copy", ko: "복사" },
  copyAll: { en: "Copy all", ko: "전체 복사" },
  copied: { en: "Copied", ko: "복사했습니다" },
  notCopied: { en: "Copying is blocked here", ko: "복사가 막혀 있습니다" },
  download: { en: "Download", ko: "내려받기" },
  program: { en: "Show the whole program", ko: "전체 코드 펼치기" },
  codeLanguage: { en: "Code language", ko: "코드 언어" },
  code: { en: "Code", ko: "코드" },
  rightLine: { en: "right", ko: "올바른 코드" },
  missingLine: { en: "left out", ko: "빠뜨린 줄" },
  wrongLine: { en: "wrong", ko: "틀린 코드" },
  typeScriptOnly: { en: "In TypeScript only", ko: "TypeScript로만 제공" },
  codeFailed: {
    en: "The code did not load. Press the tab to try again.",
    ko: "코드를 불러오지 못했습니다. 탭을 다시 눌러 보세요.",
  },
  callStack: { en: "Call stack", ko: "호출 스택" },
  board: { en: "Board", ko: "보드" },
  damagedLink: {
    en: "This link is damaged or cut short, so it was not opened. Ask for the whole link again.",
    ko: "링크가 손상되었거나 잘려서 열지 못했습니다. 링크 전체를 다시 받아 보세요.",
  },
  notLoaded: {
    en: "The figures did not load, so they stay still. Reload the page to try again.",
    ko: "그림을 불러오지 못해 정지 화면으로 보여 줍니다. 페이지를 새로 고쳐 보세요.",
  },
} satisfies Record<string, Words>;

/** Phrases with a gap to fill. */
export const phrases = {
  less: (name: string) => ({ en: `Decrease ${name}`, ko: `${name} 줄이기` }),
  more: (name: string) => ({ en: `Increase ${name}`, ko: `${name} 늘리기` }),
  inputFor: (title: string) => ({ en: `Input for “${title}”`, ko: `「${title}」의 입력` }),
  stepOf: (step: string, length: string) => ({
    en: `Step ${step} of ${length}`,
    ko: `${length}단계 중 ${step}번째`,
  }),
  cell: (row: string, column: string) => ({
    en: `row ${row}, column ${column}`,
    ko: `${row}행 ${column}열`,
  }),
  row: (row: string) => ({ en: `Row ${row}`, ko: `${row}행` }),
  others: (count: string) => ({ en: `${count} more`, ko: `외 ${count}개` }),
  guessedWrong: (answer: string) => ({ en: `It was: ${answer}.`, ko: `정답: ${answer}.` }),
} satisfies Record<string, (...gaps: string[]) => Words>;
