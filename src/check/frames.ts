import type { Frame } from "../core/figure.ts";
import type { Action, GridScene, OverviewScene, Position, Scene } from "../core/scene.ts";
import { type Language, say } from "../core/text.ts";
import { textFaults } from "./texts.ts";

function gridFaults({ cells, tiles = [], markers = [] }: GridScene): string[] {
  const [rows, columns] = [cells.length, cells[0]?.length ?? 0];
  const outside = (margin: number) => (at: Position) =>
    !(at.row >= -margin && at.row < rows + margin) ||
    !(at.column >= -margin && at.column < columns + margin);
  return [
    cells.some((row) => row.length !== columns) && "A grid's rows differ in length. Pad them.",
    cells.some((row) => [...row].some((cell) => !cell?.look)) &&
      "A cell has no look. Give every value one.",
    tiles.some(outside(0)) && "A tile lies outside its grid. Check its row and column.",
    markers.some(outside(1)) && "A marker is over one cell outside its grid. Check its position.",
    new Set(tiles.map(({ id }) => id)).size < tiles.length && "Two tiles share an id. Change one.",
  ].filter((fault) => fault !== false);
}

function overviewFaults({ rows, columns, cell, palette }: OverviewScene): string[] {
  for (let index = 0; index < rows * columns; index++) {
    if (!palette[cell(index)]) {
      return [`Cell ${index} of an overview is ${cell(index)}. Return an index into its palette.`];
    }
  }
  return [];
}

function sceneFaults(scene: Scene): string[] {
  if (!scene?.kind) return ['A scene has no "kind". Leave out the scenes that are not drawn.'];
  if (scene.kind === "group") return scene.scenes.flatMap(sceneFaults);
  if (scene.kind === "overview") return overviewFaults(scene);
  return scene.kind === "grid" ? gridFaults(scene) : [];
}

/** What would be wrong with this frame on a page. */
export function frameFaults(frame: Frame, languages: readonly Language[]): string[] {
  if (!Array.isArray(frame?.scenes)) return ["There is no frame. Return { scenes, caption }."];
  const isSilent = !frame.caption || languages.every((each) => !say(frame.caption, each).trim());
  return [
    ...(isSilent ? ["The frame has no caption. Say why this step happens."] : []),
    ...frame.scenes.flatMap(sceneFaults),
    ...textFaults(frame, "", languages),
  ];
}

/** Whatever can be pressed in a frame. */
export function actionsIn(frame: Frame): Action[] {
  const within = (value: unknown): Action[] =>
    typeof value === "object" && value !== null
      ? Object.entries(value).flatMap(([key, part]) =>
          key === "action" ? (part ?? []) : key === "look" ? [] : within(part),
        )
      : [];
  return [...Object.values(frame.pad ?? {}), ...within(frame)].filter(Boolean);
}
