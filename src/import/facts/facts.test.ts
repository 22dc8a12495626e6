import { expect, test } from "vitest";
import { slugAllocator } from "../site/slug.ts";
import { solved } from "../source.fixture.ts";
import { dayOf } from "./date.ts";
import { ownDescription } from "./description.ts";
import { factsOfFrontMatter } from "./from-front-matter.ts";
import { parseFrontMatter } from "./front-matter.ts";
import { difficultyIn, problemOf } from "./problem.ts";

test.each([
  "2021-3-7",
  "2021.03.07",
  "2021. 3. 7. 14:05",
  "2021/03/07",
  "20210307",
  "2021-03-07T23:59:59.167Z",
  "2021-03-07 00:30:00 +0900",
  "2021년 3월 7일 14:05:09",
  "March 7, 2021 2:05 PM",
  "Sun, 07 Mar 2021 14:05:09 GMT",
])("%s is the day that was written", (written) => {
  expect(dayOf(written)).toBe("2021-03-07");
});

test.each(["2021-02-30", "2021-13-01", "03/07/2021", "Moo 7, 2021", "12100"])(
  "%s is no day",
  (written) => {
    expect(dayOf(written)).toBeUndefined();
  },
);

const link = "[문제](https://www.acmicpc.net/problem/12100)";
test.each([
  ["[백준] 14502 연구소", "", 14502, "laboratory"],
  ["BOJ_14502", "", 14502, "laboratory"],
  ["14502번 풀이", "", 14502, "laboratory"],
  ["연구소 (14502)", "", 14502, "laboratory"],
  ["[백준] 2048 (Easy) 12100", "", 12100, "2048-easy"],
  ["[백준] 2048", link, 12100, "2048-easy"],
  ["타일 밀기", link, 12100, "2048-easy"],
  ["[백준] 2048 (Easy)", "", undefined, undefined],
  ["[백준] 1450 냅색문제", "", 1450, undefined],
  ["[백준] 114502", "", 114502, undefined],
  ["[백준] 12094 2048 (Hard)", link, 12094, undefined],
  ["[프로그래머스] 12100 정렬", link, 12100, undefined],
  ["(D3) 14502_수열", "", 14502, undefined],
  ["14502번", "https://swexpertacademy.com/main/a.do", 14502, undefined],
  ["백준 2021 회고", "", undefined, undefined],
  ["(골드4) 14502 벽 세우기", "", 14502, "laboratory"],
  ["백준 2021 결산", `${"설명 ".repeat(200)}${link}`, undefined, undefined],
  ["백준 1000문제", "", undefined, undefined],
  ["I walked 12100 steps", "", undefined, undefined],
  ["완전 탐색", `${"설명 ".repeat(200)}${link}`, undefined, undefined],
])("the problem of %s", (title, body, number, solver) => {
  const found = problemOf({ title, name: "", folder: "", tags: [], body }, solved);
  expect([found.number, found.solver]).toEqual([number, solver]);
});

test.each([
  ["title: [BOJ] 연구소: 벽 3개", { title: "[BOJ] 연구소: 벽 3개" }],
  ['title: "a "b" c"', { title: 'a "b" c' }],
  ["title: BOJ #1000", { title: "BOJ #1000" }],
  ["title : 1.10", { title: "1.10" }],
  ["title: >-\n  two\n  lines", { title: "two lines" }],
  ["tags: dfs bfs\ncategory: 문제 풀이", { tags: ["dfs", "bfs"], category: ["문제 풀이"] }],
  ["categories: [CI/CD, Actions, 팁]", { category: ["CI/CD", "Actions"], tags: ["팁"] }],
  ["category: 알고리즘/그래프", { category: ["알고리즘", "그래프"] }],
  ["category: 카테고리 없음", { category: undefined }],
  ["series:\n  name: 그래프\n  index: 2", { series: "그래프", seriesOrder: 2 }],
  ["series: { name: 그래프 }\nthumbnail: null", { series: "그래프", cover: undefined }],
  ["header:\n  teaser: /a.png\nimage: false", { cover: "/a.png" }],
  ['banner: "![[a b.png|300]]"', { cover: "a b.png" }],
  ["tags: two pointers, dp", { tags: ["two pointers", " dp"] }],
  ["tags:\n- two pointers\n- 2048", { tags: ["two pointers", "2048"] }],
  ["tags: [a, b\ntitle: c", { tags: ["a", "b"], title: "c" }],
  ["published: False", { draft: true }],
  ["published: 2021-3-7", { draft: false, date: "2021-03-07" }],
])("front matter: %s", (yaml, facts) => {
  expect(factsOfFrontMatter(parseFrontMatter(`---\n${yaml}\n---\n`), true)).toMatchObject(facts);
});

test.each(["주제: 연구소", "제목: 연구소\n벽을 세운다", "# 연구소", "연구소\ndate: 오늘"])(
  "a slide is no front matter: %s",
  (slide) => {
    const slides = `---\n${slide}\n---\n다음`;
    expect(parseFrontMatter(slides).body).toBe(slides);
  },
);

test("a description that repeats the opening is dropped, and the author's own is kept", () => {
  const line =
    "빈칸 세 곳을 골라 벽을 세우고 바이러스를 퍼뜨린 다음 남은 칸을 모두 세어 가장 큰 값을 고른다";
  expect(ownDescription(line.repeat(2), `- ${line}\n- ${line}`)).toBeUndefined();
  expect(ownDescription(line.repeat(2), "다른 글")).toBe(line.repeat(2));
  expect(ownDescription("a &lt; b", "a < b")).toBe("a < b");
});

test("slugs are safe, and each is given once", () => {
  const give = slugAllocator(["Laboratory"]);
  const titles = ["laboratory", "by", "CON", "../?#%", "C++ ㄴㄴ", "큐".normalize("NFD"), "큐"];
  expect(titles.map((title) => give(title))).toEqual([
    "laboratory-2",
    "by-2",
    "con-2",
    "note",
    "cpp-ㄴㄴ",
    "큐",
    "큐-2",
  ]);
  expect(Buffer.byteLength(give("닭".repeat(300)).normalize("NFD"))).toBeLessThan(255);
});

test("a tier may have a hyphen", () => {
  expect(difficultyIn("백준(실버-1) 1234")).toBe("실버-1");
});
