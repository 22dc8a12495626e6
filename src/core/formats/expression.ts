import type { Fields, Size } from "./values.ts";

/**
 * The value of a sum of products, such as "2 * N - 1". It is NaN if a name is not known. To find an
 * upper limit, pass the numbers at their greatest, and those that are `subtracted` at their least.
 */
export function evaluate(sum: string | number, numbers: Fields, subtracted = numbers): number {
  if (typeof sum === "number") return sum;
  if (sum in numbers) return numbers[sum] as number;
  let total = 0;
  for (const [, minus, product] of sum.matchAll(/(-?)([^+-]+)/g)) {
    const known = minus ? subtracted : numbers;
    total += product
      .split("*")
      .reduce((value, factor) => value * Number(known[factor.trim()] ?? factor), minus ? -1 : 1);
  }
  return total;
}

export function mentions(size: Size | number, name: string): boolean {
  return size === name || (typeof size === "string" && size.split(/ *[-+*] */).includes(name));
}
