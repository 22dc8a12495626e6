import { expect, test } from "vitest";
import { relatedWithin } from "./related.ts";

test("more shared groups win, then the rarer group", () => {
  const related = relatedWithin([[..."abcdef"], [..."ae"], [..."ag"], [..."h"]]);
  expect(related.get("a")).toEqual([..."egb"]);
  expect(related.get("h")).toEqual([]);
});

test("the work grows in step with a group's size", () => {
  const reads = (length) => {
    let count = 0;
    const get = (target, key) => {
      count++;
      return target[key];
    };
    relatedWithin([new Proxy([...Array(length).keys()], { get })]);
    return count;
  };
  expect(reads(1000) / reads(100)).toBeLessThan(12);
});
