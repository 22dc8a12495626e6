import type { Cells, Fields, Format, Part, Value } from "../core/format.ts";
import type { CasesPart } from "../core/formats/cases.ts";
import { kindsOf } from "../core/formats/cells.ts";
import type { Item } from "../core/formats/columns.ts";
import type { GraphPart } from "../core/formats/graph.ts";
import { handlersOf } from "../core/formats/parts.ts";
import type { RowsPart } from "../core/formats/rows.ts";
import type { Edge } from "../core/graph.ts";
import type { Scene } from "../core/scene.ts";
import type { Text } from "../core/text.ts";
import { isWhole } from "./graph-plan.ts";
import { boardOf } from "./points.ts";
import { drawTable } from "./scenes/array.ts";
import { drawGraph } from "./scenes/graph.ts";
import { drawText } from "./scenes/letters.ts";

/** With more cases, layers or lines than this, the text is easier to read than their pictures. */
const MOST_PICTURES = 4;
const LONGEST_SIDE = 24;

const caseTitle = (place: number): Text => ({ en: `Case ${place}`, ko: `케이스 ${place}` });
const layerTitle = (place: number): Text => ({ en: `Layer ${place}`, ko: `${place}층` });

/** A longer value cannot be read in a cell. */
const areShort = (rows: Value[][]): boolean => rows.flat().every((value) => `${value}`.length <= 6);

function board(rows: Value[][], cells: Cells): Scene[] {
  if (!rows[0]?.length || Math.max(rows.length, rows[0].length) > LONGEST_SIDE) return [];
  const kinds = kindsOf(cells);
  if (kinds.length === 0)
    return areShort(rows) ? [drawTable(rows.length > 1 ? rows : rows[0])] : [];
  const cellOf = (value: Value) => ({
    look: (kinds.find((kind) => kind.value === value) ?? kinds[0]).look,
  });
  return [{ kind: "grid", small: true, cells: rows.map((row) => row.map(cellOf)) }];
}

/** Each item's pictures, numbered if there are several. */
function few<T>(items: T[], title: (place: number) => Text, draw: (item: T) => Scene[]): Scene[] {
  if (items.length > MOST_PICTURES) return [];
  return items.flatMap((item, at): Scene[] => {
    const scenes = draw(item);
    const isAlone = items.length === 1 || scenes.length === 0;
    return isAlone ? scenes : [{ kind: "group", layout: "column", title: title(at + 1), scenes }];
  });
}

function graphScenes(part: GraphPart<string>, input: Fields): Scene[] {
  const [count, edges] = [input[part.vertices] as number, input[part.name] as Edge[]];
  return count > 0 && isWhole(count, edges)
    ? [drawGraph(count, edges, { first: part.first, directed: part.directed })]
    : [];
}

function rowsScenes(part: RowsPart, input: Fields): Scene[] {
  const points = boardOf(part, input);
  if (points) return board(points.marks(input), points.kinds);
  const items = input[part.name] as Item[];
  const columns = Object.keys(part.columns);
  // A column to a row of the picture, which has room for its name on the left.
  const values = columns.map((column) => items.map((item) => item[column]));
  return items.length > 0 && areShort(values) ? [drawTable(values, { rows: columns })] : [];
}

function partScenes(part: Part, input: Fields): Scene[] {
  const value = "name" in part ? input[part.name as string] : undefined;
  const [{ table }] = handlersOf({ parts: [part] });
  switch (part.kind) {
    case "graph":
    case "tree":
      return graphScenes(part as GraphPart, input);
    case "rows":
      return rowsScenes(part as RowsPart, input);
    case "text":
      return [drawText(value as string)];
    case "lines":
      return (value as string[]).length > MOST_PICTURES
        ? []
        : (value as string[]).map((line) => drawText(line));
    case "cases":
      return few(value as Fields[], caseTitle, (each) =>
        inputScenes((part as CasesPart).format, each),
      );
    case "box":
      return few(value as Value[][][], layerTitle, (layer) => board(layer, table?.cells ?? []));
    default:
      return table ? board(table.rows(input), table.cells) : [];
  }
}

/** Pictures of a small input, to stand beside its text. */
export function inputScenes(format: Format, input: Fields): Scene[] {
  return format.parts.flatMap((part) => partScenes(part, input));
}
