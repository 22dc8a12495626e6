import type { Language } from "../core/text.ts";

const en = {
  languageName: "English",
  skip: "Skip to the content",
  darkTheme: "Dark theme",
  contents: "Contents",
  notes: "Notes",
  tags: "Tags",
  problem: (number: number) => `Problem ${number}`,
  difficulty: (written: string) => written,
  invitation: "Each figure runs the very code that it shows. Change the input and watch.",
  featuredFrom: "From the note",
  noNotes: "No notes yet. Add a folder under content/notes to begin.",
  backToNotes: "All notes",
  notFound: "There is no page at this address",
  scenes: "Every kind of scene",
};

const koreanTiers: Record<string, string> = {
  Bronze: "브론즈",
  Silver: "실버",
  Gold: "골드",
  Platinum: "플래티넘",
  Diamond: "다이아몬드",
  Ruby: "루비",
};

const ko: typeof en = {
  languageName: "한국어",
  skip: "본문으로 건너뛰기",
  darkTheme: "어두운 테마",
  contents: "목차",
  notes: "노트",
  tags: "태그",
  problem: (number) => `${number}번`,
  difficulty: (written) => written.replace(/^[A-Z][a-z]+/, (tier) => koreanTiers[tier] ?? tier),
  invitation: "그림마다 실제 풀이 코드가 그대로 돌아갑니다. 입력을 바꿔 가며 확인해 보세요.",
  featuredFrom: "이 그림이 나오는 노트",
  noNotes: "아직 노트가 없습니다. content/notes 아래에 폴더를 만들어 시작하세요.",
  backToNotes: "노트 목록",
  notFound: "이 주소에는 페이지가 없습니다",
  scenes: "모든 종류의 장면",
};

/** The words of the page around a note. */
export const translations: Record<Language, typeof en> = { en, ko };
