import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, test, vi } from "vitest";
import { handlersOf } from "../../core/formats/parts.ts";
import { walled } from "../../core/formats.fixture.ts";
import { GridView } from "../scenes/Grid.tsx";
import { CellEditor } from "./CellEditor.tsx";
import { readChange } from "./change.ts";
import { InputModel } from "./model.ts";

vi.mock("../scenes/Grid.tsx", () => ({ GridView: vi.fn() }));

const board = (row) => `3 6\n######\n#${row}#\n######\n`;

test("a drag that starts while another input is read does not bring the old one back", async () => {
  const presets = [
    { id: "old", name: "Old", input: board("S..G") },
    { id: "new", name: "New", input: () => board("S.G#") },
  ];
  const source = { format: walled, presets, shapes: {} };
  const model = new InputModel(source);
  model.elsewhere = async (change) => readChange(source, change);
  render(h(CellEditor, { model, part: handlersOf(walled)[1] }));
  const [{ handling }] = GridView.mock.lastCall;

  model.load({ preset: "new" });
  handling.press({ row: 1, column: 1 });
  await model.settled();
  handling.drag({ row: 1, column: 2 });
  expect(model.state.text).toBe(board(".SG#"));
});
