import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { curveOf, type Point } from "../../../core/curve.ts";
import type { Tone } from "../../../core/look.ts";
import type { Arrow, Position } from "../../../core/scene.ts";
import type { ArrayScene } from "../../../core/scenes/array.ts";
import { useSay } from "../../context.ts";
import { Cells } from "../Cells.tsx";
import { addedViews, SceneContext } from "../context.ts";
import { Overlays } from "../Overlays.tsx";

const place = ({ row, column }: Position): string => `--y:${row};--x:${column};`;

/** It bends over the cells between its ends, so that their values can still be read. */
function arrowPath({ from, to }: Arrow, isLine = false): string {
  const centre = ({ row, column }: Position): Point => ({ x: column + 0.5, y: row + 0.5 });
  const isFar = isLine || Math.hypot(to.row - from.row, to.column - from.column) > 1.5;
  const bend = isFar ? Math.sign(from.column - to.column || 1) * 1.1 : 0;
  return curveOf(centre(from), centre(to), { bend, gap: isFar ? 0.42 : 0.3, head: 0.2 }).path;
}

/** Indices, the names beside them, and what lies on the cells. */
function Axes({ scene }: { scene: ArrayScene }): JSX.Element {
  const { cells, origin, headings, markers = [] } = scene;
  const toneOf = (axis: keyof Position, at: number): Tone | undefined =>
    headings && scene.rings?.find((ring) => ring[axis] === at)?.tone;
  const sideOf = ({ axis, isAfter }: (typeof markers)[number]): string =>
    axis === "row" ? (isAfter ? "right" : "left") : isAfter ? "below" : "above";
  const groups = Map.groupBy(markers, (marker) => `${sideOf(marker)} ${marker.at}`);
  return (
    <div class="overlays" aria-hidden="true">
      {cells[0].map((_, column) => (
        <span
          key={`top ${column}`}
          class="index top"
          data-tone={toneOf("column", column)}
          style={place({ row: 0, column })}
        >
          {headings?.column[column] ?? origin.column + column}
        </span>
      ))}
      {!scene.isLine &&
        cells.map((_, row) => (
          <span
            key={`side ${row}`}
            class="index side"
            data-tone={toneOf("row", row)}
            style={place({ row, column: 0 })}
          >
            {headings?.row[row] ?? origin.row + row}
          </span>
        ))}
      {scene.rings?.map((ring) => (
        <span key={`ring ${ring.name}`} class="ring" data-tone={ring.tone} style={place(ring)} />
      ))}
      {scene.badges?.map((badge) => (
        <span key={`disc ${badge.name}`} class="disc" data-tone={badge.tone} style={place(badge)}>
          <b>{badge.name}</b>
        </span>
      ))}
      <svg class="arrows" viewBox={`0 0 ${cells[0].length} ${cells.length}`} aria-hidden="true">
        {scene.arrows?.map((arrow, key) => (
          <path key={key} data-tone={arrow.tone} d={arrowPath(arrow, scene.isLine)} />
        ))}
      </svg>
      {[...groups.values()].map((group) => (
        <span
          key={`${sideOf(group[0])} ${group[0].name}`}
          class={`tags ${sideOf(group[0])}`}
          style={place({ row: 0, column: 0, [group[0].axis]: group[0].at })}
        >
          {group.map(({ name, tone }) => (
            <b key={name} data-tone={tone}>
              {name}
            </b>
          ))}
        </span>
      ))}
    </div>
  );
}

function ArrayView({ scene }: { scene: ArrayScene }): JSX.Element | null {
  const say = useSay();
  const { act } = useContext(SceneContext);
  const { name, cells, origin, bands, gutters, lanes } = scene;
  if (!cells[0]?.length) return null;
  const describe = (at: Position): string => {
    const { look, text, note } = cells[at.row][at.column];
    const names = scene.markers?.filter((marker) => marker.at === at[marker.axis]) ?? [];
    const value = text || say(look.name);
    return [note ? `${value} ← ${note}` : value, ...names.map((marker) => `(${marker.name})`)].join(
      " ",
    );
  };
  const press = ({ row, column }: Position): void => {
    const { action } = cells[row][column];
    if (action) act(action);
  };
  const sizes = {
    rows: cells.length,
    columns: cells[0].length,
    size: `${scene.cellSize}rem`,
    left: `${gutters[0] + (scene.isLine ? 0 : 1.1)}rem`,
    right: `${gutters[1]}rem`,
    top: lanes[0] ? "2.4rem" : "1.15rem",
    bottom: lanes[1] ? "1.4rem" : "0.15rem",
  };
  const style = Object.entries(sizes).map(([property, value]) => `--${property}:${value}`);
  return (
    <div class={scene.headings ? "array headed" : "array"} style={style.join(";")}>
      <div class="board">
        <Cells
          {...{ cells, describe }}
          label={say(name)}
          handling={{ origin, press, inert: ({ row, column }) => !cells[row][column].action }}
        />
        <Overlays scene={{ kind: "grid", cells, bands }} />
        <Axes scene={scene} />
      </div>
    </div>
  );
}

addedViews.array = ArrayView;
