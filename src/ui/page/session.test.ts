import { expect, test, vi } from "vitest";
import { defineFormat, list } from "../../core/format.ts";
import { FigureModel } from "../figure/model.ts";
import { readChange } from "../input/change.ts";
import { digits, scaled } from "../test-problem.ts";
import { Session } from "./session.ts";

const answerOf = (session) => session.answers.to(session.input.state.input).text;

function open() {
  const solve = vi.fn(({ items }) => items.reduce((sum, item) => sum + item));
  const figures = { shared: scaled, own: { ...scaled, source: digits } };
  const session = new Session({ slug: "digits", problem: digits, solve });
  for (const [name, figure] of Object.entries(figures)) {
    session.figure(name, () => new FigureModel(figure, session.input));
  }
  return session;
}

test("the answer is worked out once for each input, and outlasts bad text", () => {
  const session = open();
  const answers = ["2\n4 5", "2\n4  5", "2\n4"].map((text) => {
    session.input.write(text);
    return answerOf(session);
  });
  expect(answers).toEqual(["9", "9", "9"]);
  expect(session.solver.solve).toHaveBeenCalledOnce();
});

test("what is saved is only what changed, and it opens the same in a new session", async () => {
  const session = open();
  expect(session.save()).toEqual({});
  session.input.write("3\n7 8 9");
  session.figure("shared").player.go(2);
  session.figure("own").input.load({ preset: "long" });
  const other = open();
  expect(await other.restore(session.save())).toBe(true);
  expect(answerOf(other)).toBe("24");
  expect(["shared", "own"].map((name) => other.figure(name).shown.frame.caption)).toEqual([
    "9",
    "4",
  ]);
});

test("a second link also puts back the figures that it does not name", async () => {
  const session = open();
  await session.restore({ figures: { own: { step: 2, options: { scale: 3 } } } });
  await session.restore({ input: { preset: "long" } });
  expect(session.save()).toEqual({ input: { preset: "long" } });
});

test("an unknown figure is dropped, and the rest opens", async () => {
  const session = open();
  expect(await session.restore({ input: { preset: "long" }, figures: { gone: {} } })).toBe(false);
  expect(answerOf(session)).toBe("15");
});

test("an error that a worker finds in a link's large text is no edit of the input", async () => {
  const format = defineFormat([
    list("items", { length: { min: 1, max: 20_000 }, cells: { min: 0, max: 9 } }),
  ]);
  const problem = { ...digits, format, presets: [{ id: "a", name: "A", input: "1" }] };
  const session = new Session({ slug: "long", problem });
  session.input.elsewhere = async (change) => readChange(problem, change);
  const edits = [];
  session.onEdit = (_, isOfInput) => edits.push(isOfInput);
  await session.restore({ input: { text: `${"1 ".repeat(19_000)}x` } });
  await session.input.settled();
  expect(session.input.state.error).toBeDefined();
  expect(edits).toEqual([false]);
});
