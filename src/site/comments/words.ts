import type { Language } from "../../core/text.ts";

type Key = "heading" | "show" | "onGitHub" | "loading" | "failed";

export const words: Record<Key, Record<Language, string>> = {
  heading: { en: "Comments", ko: "댓글" },
  show: { en: "Show comments", ko: "댓글 보기" },
  onGitHub: { en: "Open on GitHub", ko: "GitHub에서 보기" },
  loading: { en: "Loading the comments…", ko: "댓글을 불러오는 중입니다…" },
  failed: {
    en: "The comments did not load. Check your connection, and try again.",
    ko: "댓글을 불러오지 못했습니다. 연결을 확인하고 다시 시도해 주세요.",
  },
};

export function source(host: string): Record<Language, string> {
  return {
    en: `They load from ${host}. Writing one takes a GitHub account.`,
    ko: `${host}에서 불러옵니다. 댓글을 쓰려면 GitHub 계정이 필요합니다.`,
  };
}
