import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { defineFormat, type Fields, type Format, grid } from "../../../core/format.ts";
import type { RowsPart } from "../../../core/formats/rows.ts";
import type { Text } from "../../../core/text.ts";
import { type Board, boardOf } from "../../../figures/points.ts";
import { useSay } from "../../context.ts";
import { Painter } from "../Painter.tsx";
import { ColumnTable } from "./Items.tsx";
import { countLimits, withItems } from "./item-edits.ts";
import { editors, type PartProps, viewOf } from "./Parts.tsx";
import { phrases, words } from "./words.ts";

function Points({ model, part, board }: PartProps<RowsPart> & { board: Board }): JSX.Element {
  const say = useSay();
  const [refused, refuse] = useState<{ why: Text; at: Fields }>();
  const refusal = refused?.at === model.state.cells ? refused.why : undefined;
  const { format } = model.source;
  const { kinds, across, down } = board;
  const any = { min: 1, max: Infinity };
  const painted = defineFormat([grid("marks", { rows: any, columns: any, cells: kinds })]);
  const write = (whole: Fields, { marks }: Fields): Fields => {
    const points = board.points(whole, marks as number[][]);
    const { min, max } = countLimits(format, whole, part);
    const fits = points.length >= min && points.length <= max;
    refuse(fits ? undefined : { why: phrases.pointLimits(min, max), at: whole });
    return fits ? withItems(format, whole, part, points) : whole;
  };
  const view = viewOf(model, painted as Format, (whole) => ({ marks: board.marks(whole) }), write);
  const [x, y] = [across, down].map((name) => say(part.columns[name].label ?? name));
  return (
    <>
      <Painter model={view} name="marks" rows={board.marks(model.state.cells)} kinds={kinds} />
      <p class="hint" role="status" data-tone={refusal && "red"}>
        {say(refusal ?? phrases.axes(x, y))}
      </p>
    </>
  );
}

editors.rows = function Rows({ model, part }: PartProps<RowsPart>) {
  const board = boardOf(part, model.state.cells);
  const { min, max } = countLimits(model.source.format, model.state.cells, part);
  // Painting changes the number of points, which may be fixed.
  if (board && (min < max || `${part.count}` in model.state.cells))
    return <Points {...{ model, part, board }} />;
  return <ColumnTable model={model} part={part} noun={words.row} />;
};
