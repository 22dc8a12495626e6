import { afterEach, expect, test, vi } from "vitest";
import { flush, heldText, type } from "./typing.ts";

afterEach(() => vi.useRealTimers());

/** A model that takes so long to read a text, by the fake clock. */
function modelTaking(ms) {
  vi.useFakeTimers();
  const model = {
    state: {},
    read: [],
    write(text) {
      vi.advanceTimersByTime(ms);
      model.read.push(text);
      model.state = { text };
    },
  };
  for (const text of ["a", "ab", "abc"]) type(model, text, "burst");
  return model;
}

test("a text that is quick to read is read at each key", () => {
  expect(modelTaking(10).read).toEqual(["a", "ab", "abc"]);
});

test("a slow one is read at a pause, or when it is left", () => {
  const model = modelTaking(500);
  expect([model.read, heldText(model)]).toEqual([["a"], "abc"]);
  vi.runAllTimers();
  type(model, "abcd", "burst");
  flush(model);
  expect([model.read, heldText(model)]).toEqual([["a", "abc", "abcd"], undefined]);
});

test("held typing does not overwrite an input that has replaced it", () => {
  const model = modelTaking(500);
  model.write("preset");
  vi.runAllTimers();
  expect(model.read).toEqual(["a", "preset"]);
});
