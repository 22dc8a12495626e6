import { describe, expect, test } from "vitest";
import { textLimit, tooLong } from "../../core/parse.ts";
import { digits } from "../test-problem.ts";
import { readChange } from "./change.ts";
import { InputModel } from "./model.ts";

test("bad text is kept beside the last good input", () => {
  const model = new InputModel(digits);
  const { input } = model.state;
  model.write("3\n1 2");
  expect(model.state).toMatchObject({ text: "3\n1 2", error: expect.anything() });
  expect(model.state.input).toBe(input);
  model.write(" 3\r\n1\t2 3");
  expect(model.state.error).toBeUndefined();
  expect(model.state.input).toBe(input);
});

test("the cells run ahead of the input while a required rule is broken", () => {
  const model = new InputModel(digits);
  model.edit({ n: 2, items: [0, 0] });
  expect(model.state.cells.items).toEqual([0, 0]);
  expect(model.state.input.items).toEqual([1, 2, 3]);
  expect(model.state.error).toBeDefined();
});

test("one gesture is undone as one, and so is a reset", () => {
  const model = new InputModel(digits);
  const gesture = {};
  model.write("1\n4", gesture);
  model.write("1\n5", gesture);
  model.reset();
  expect(model.isHome).toBe(true);
  model.undo();
  expect(model.ref).toEqual({ text: "1\n5" });
  model.undo();
  expect([model.ref, model.canUndo]).toEqual([{ preset: "short" }, false]);
});

test("a random input keeps the size", () => {
  const model = new InputModel(digits, { preset: "long" });
  model.randomise(1);
  expect(model.state.input.items).toHaveLength(5);
  expect(model.isHome).toBe(false);
});

test("an unknown preset and too long a text are refused, and the text stays", () => {
  const model = new InputModel(digits);
  const limit = textLimit(digits.format);
  expect(model.load({ preset: "gone" })).toBe(false);
  expect([model.admits(limit), model.admits(limit + 1)]).toEqual([true, false]);
  expect(model.state).toMatchObject({ text: "3\n1 2 3", error: tooLong(digits.format) });
});

test("too long a text in a link never reaches the box", () => {
  const model = new InputModel(digits);
  expect(model.load({ text: "1".repeat(textLimit(digits.format) + 1) })).toBe(false);
  expect(model.state.text).toBe("3\n1 2 3");
});

describe("a change that may be large", () => {
  const computed = { id: "computed", name: "Computed", input: () => "2\n7 8\n" };
  const source = { ...digits, presets: [...digits.presets, computed] };
  function reading() {
    const model = new InputModel(source);
    const jobs = [];
    model.elsewhere = (change) =>
      new Promise((resolve, fail) =>
        jobs.push({ finish: () => resolve(readChange(source, change)), fail }),
      );
    model.load({ preset: "computed" });
    return { model, jobs };
  }

  test("is read elsewhere, and has its reference from the start", async () => {
    const { model, jobs } = reading();
    expect([model.ref, model.state.input.items]).toEqual([{ preset: "computed" }, [1, 2, 3]]);
    jobs[0].finish();
    await model.settled();
    expect([model.ref, model.state.text, model.state.input.items]).toEqual([
      { preset: "computed" },
      "2\n7 8",
      [7, 8],
    ]);
    model.undo();
    expect([model.isHome, model.canUndo]).toEqual([true, false]);
  });

  test("gives way to a later change, and is still one Undo away", async () => {
    const { model, jobs } = reading();
    model.write("1\n5");
    jobs[0].finish();
    await new Promise((resolve) => setTimeout(resolve));
    expect(model.state.input.items).toEqual([5]);
    model.undo();
    jobs[1].finish();
    await model.settled();
    expect(model.state.input.items).toEqual([7, 8]);
  });

  test("is not undone by an edit of the cells that it will replace", async () => {
    const { model, jobs } = reading();
    model.edit({ n: 1, items: [4] });
    jobs[0].finish();
    await model.settled();
    expect(model.state.input.items).toEqual([7, 8]);
    model.edit({ n: 1, items: [4] });
    expect(model.state.input.items).toEqual([4]);
  });

  test("is read in the page if the worker fails", async () => {
    const { model, jobs } = reading();
    jobs[0].fail(new Error("No worker"));
    await model.settled();
    expect(model.state.input.items).toEqual([7, 8]);
  });

  test("is the last good input of a stored text that has an error", async () => {
    const { model, jobs } = reading();
    const stored = { text: "3\n1", good: { preset: "computed" } };
    model.load(stored);
    jobs[1].finish();
    await model.settled();
    expect([model.ref, model.state.input.items]).toEqual([stored, [7, 8]]);
    expect(model.state.error).toBeDefined();
  });
});
