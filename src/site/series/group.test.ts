import { expect, test } from "vitest";
import { groupSeries } from "./group.ts";

const part = (slug, series, rest = {}) => ({ slug, title: slug, series, ...rest });

test("a series goes by seriesOrder, then date, then title with its numbers read as numbers", () => {
  const lists = groupSeries([
    part("part 10", "Graph basics"),
    part("part 9", "graph-basics"),
    part("late", "Graph basics", { date: new Date("2022-01-01") }),
    part("early", "Graph basics", { date: new Date("2021-01-01") }),
    part("first", "Graph basics", { date: new Date("2023-01-01"), seriesOrder: 0 }),
    part("other", "Trees"),
    part("none"),
  ]);
  expect(lists.get("late")).toEqual(["first", "early", "late", "part 9", "part 10"]);
  expect(lists.get("other")).toEqual(["other"]);
  expect(lists.has("none")).toBe(false);
});

test("a translated note ties the two names of its series together", () => {
  const lists = groupSeries([
    part("a", "그래프"),
    part("b", "Graphs"),
    part("c", "Graphs"),
    part("c", "그래프"),
  ]);
  expect([lists.get("a"), lists.get("b")]).toEqual([
    ["a", "b", "c"],
    ["a", "b", "c"],
  ]);
});
