import { expect, test } from "vitest";
import { excerptAt, isWhole, rewritten } from "./excerpt.ts";

const lines = Array.from({ length: 100 }, (_, line) => `${line + 1}:`.padEnd(999, "x"));
const text = lines.join("\n");
const part = ({ text, start, end }) => text.slice(start, end);

test("a short text is whole, whatever line is asked for", () => {
  expect(isWhole(excerptAt("1\n2\n3", 3))).toBe(true);
});

test("a long text shows whole lines from the one asked for, or its last", () => {
  expect(part(excerptAt(text, 41))).toBe(lines.slice(40, 60).join("\n"));
  expect(part(excerptAt(text, 500))).toBe(lines[99]);
});

test("an endless line is cut between two values, and is not left out after a short one", () => {
  expect(part(excerptAt(`2 5\n${"123456 ".repeat(1e5)}`, 1))).toMatch(
    /^2 5\n(123456 ){2000,}123456$/,
  );
  expect(part(excerptAt("x".repeat(1e5), 1))).toHaveLength(20_000);
});

test("an edit changes the part and keeps the rest", () => {
  const edited = rewritten(excerptAt(text, 41), "new");
  expect(edited.text).toBe(lines.toSpliced(40, 20, "new").join("\n"));
  expect(part(edited)).toBe("new");
});

test("of many short lines it shows 300", () => {
  const short = Array.from({ length: 10_000 }, (_, line) => `${line + 1}`);
  expect(part(excerptAt(short.join("\n"), 5))).toBe(short.slice(4, 304).join("\n"));
});
