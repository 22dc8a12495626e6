export function pageCount(items: number, size: number): number {
  return Math.max(1, Math.ceil(items / size));
}

export function pageOf<Item>(items: Item[], page: number, size: number): Item[] {
  return items.slice((page - 1) * size, page * size);
}

/** The pages that a pager links to: both ends and those around this one. 0 stands for a gap. */
export function pagerNumbers(page: number, count: number): number[] {
  const near = [1, page - 1, page, page + 1, count].filter((each) => each >= 1 && each <= count);
  return [...new Set(near)].flatMap((each, index, all) => {
    const skipped = index === 0 ? 0 : each - all[index - 1] - 1;
    return skipped === 0 ? [each] : [skipped === 1 ? each - 1 : 0, each];
  });
}

export function everyPage(items: number, size: number): number[] {
  return Array.from({ length: pageCount(items, size) }, (_, index) => index + 1);
}
