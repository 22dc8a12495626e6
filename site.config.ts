import { defineSite } from "puri-notes/config";

export default defineSite({
  title: "Puri",
  description: {
    en: "Algorithm notes you can run, one step at a time.",
    ko: "한 단계씩 직접 돌려 보는 알고리즘 노트",
  },
  author: { en: "The Puri contributors", ko: "Puri 기여자들" },
  url: "http://localhost:4321/",
  languages: ["en", "ko"],
  actions: [
    {
      name: { en: "Start with the easiest", ko: "쉬운 문제부터 시작" },
      url: "/#path",
    },
    {
      name: { en: "Make your own note run", ko: "내 풀이도 이렇게 만들기" },
      url: "/about/",
    },
  ],
  featured: { note: "2048-easy", figure: "line" },
  studyPath: [
    {
      topic: { en: "Stacks and binary search", ko: "스택과 이분 탐색" },
      note: "balanced-brackets",
      figure: "stack",
      adds: {
        en: "Keep what is still open on a stack, and read lines up to an end mark.",
        ko: "아직 닫히지 않은 괄호를 스택에 쌓고, 종료 줄까지 입력을 읽습니다.",
      },
    },
    {
      note: "cutting-trees",
      figure: "search",
      adds: {
        en: "Guess the answer and halve the range, with sums that pass 32 bits.",
        ko: "답을 정해 놓고 범위를 반씩 줄입니다. 합은 32비트를 넘습니다.",
      },
    },
    {
      topic: { en: "Recursion", ko: "재귀와 백트래킹" },
      note: "target-number",
      figure: "tree",
      adds: {
        en: "Make two choices at each number, and see the tree that the calls grow.",
        ko: "숫자마다 두 갈래로 나뉘는 재귀 호출을 트리로 살펴봅니다.",
      },
    },
    {
      note: "operator-insertion",
      figure: "order",
      adds: {
        en: "Choose, recurse and undo, with division toward zero.",
        ko: "고르고, 재귀하고, 되돌리는 백트래킹의 기본 틀을 익힙니다.",
      },
    },
    {
      topic: { en: "Searching a grid", ko: "격자 탐색" },
      note: "cabbage-patches",
      figure: "counting",
      adds: {
        en: "Flood one patch at a time to count them, and start each case afresh.",
        ko: "한 덩어리씩 채우며 개수를 세고, 테스트 케이스마다 초기화합니다.",
      },
    },
    {
      note: "tomatoes",
      figure: "wave",
      adds: {
        en: "Search breadth first from many sources, so that each wave is one day.",
        ko: "여러 곳에서 동시에 너비 우선으로 퍼뜨려 날짜를 셉니다.",
      },
    },
    {
      topic: { en: "Combinations", ko: "조합" },
      note: "laboratory",
      adds: {
        en: "Try each set once, and flood a true copy of the map, depth first.",
        ko: "조합을 한 번씩만 고르고, 복사한 지도를 깊이 우선으로 채웁니다.",
      },
    },
    {
      note: "chicken-delivery",
      adds: {
        en: "Choose M of K with a recursion, where nested loops cannot follow.",
        ko: "중첩 반복문으로는 안 되는 ‘K개 중 M개 고르기’를 재귀로 풉니다.",
      },
    },
    {
      topic: { en: "Dynamic programming", ko: "동적 계획법" },
      note: "knapsack",
      figure: "table",
      adds: {
        en: "Keep the best for every weight in a table, and then in a single row.",
        ko: "무게마다 최댓값을 표에 적고, 그 표를 한 줄로 줄입니다.",
      },
    },
    {
      note: "lcs",
      figure: "table",
      adds: {
        en: "Fill a table over two strings, and walk back through it for the letters.",
        ko: "두 문자열로 표를 채우고, 거꾸로 따라가며 글자를 찾습니다.",
      },
    },
    {
      topic: { en: "Graphs", ko: "그래프" },
      note: "shortest-paths",
      figure: "search",
      adds: {
        en: "Settle the nearest vertex first, with a priority queue.",
        ko: "우선순위 큐로 가장 가까운 정점부터 거리를 확정합니다.",
      },
    },
    {
      note: "lining-up",
      figure: "queue",
      adds: {
        en: "Take whoever waits for no one. Many orders are right.",
        ko: "앞설 사람이 없는 학생부터 세웁니다. 정답은 여러 개입니다.",
      },
    },
    {
      topic: { en: "Simulation and search", ko: "시뮬레이션과 탐색" },
      note: "2048-easy",
      adds: {
        en: "Simulate one move exactly, then try every sequence of moves.",
        ko: "한 번의 이동을 정확히 구현하고, 모든 이동 순서를 시도합니다.",
      },
    },
    {
      note: "marble-escape",
      adds: {
        en: "Slide as in 2048, and search over states, not cells.",
        ko: "2048처럼 기울이되, 칸이 아니라 상태를 탐색합니다.",
      },
    },
  ],
});
