import { expect, test } from "vitest";
import { everyPage, pageOf, pagerNumbers } from "./paging.ts";

test.each([0, 1, 12, 13, 24])("the pages of %i items hold each once", (length) => {
  const items = Array.from({ length }, (_, index) => index);
  const pages = everyPage(length, 12).map((page) => pageOf(items, page, 12));
  expect(pages.flat()).toEqual(items);
  expect(pages).toHaveLength(length > 12 ? 2 : 1);
});

test("a gap in the pager never stands for a single page", () => {
  expect(pagerNumbers(1, 1)).toEqual([1]);
  expect(pagerNumbers(4, 7)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(pagerNumbers(20, 40)).toEqual([1, 0, 19, 20, 21, 0, 40]);
});
