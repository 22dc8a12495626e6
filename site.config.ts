import { defineSite } from "./src/site/config.ts";

export default defineSite({
  title: "Puri",
  description: {
    en: "Algorithm notes you can run, one step at a time.",
    ko: "한 단계씩 직접 돌려 보는 알고리즘 노트",
  },
  author: { en: "The Puri contributors", ko: "Puri 기여자들" },
  url: "http://localhost:4321/",
  languages: ["en", "ko"],
  featured: { note: "2048-easy", figure: "line" },
});
