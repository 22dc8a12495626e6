import { Component, type JSX } from "preact";
import type { Cell } from "../../core/scene.ts";
import { faceContent, faceStyle } from "./Face.tsx";

interface Props extends Omit<Cell, "action"> {
  /** Given for a cell that can take the focus. */
  label?: string;
  tabIndex?: number;
  inert?: boolean;
}

/** One cell. A board has hundreds and a step changes few, so an unchanged one is not redrawn. */
export class CellView extends Component<Props> {
  override shouldComponentUpdate(next: Props): boolean {
    const names = Object.keys({ ...this.props, ...next }) as (keyof Props)[];
    return names.some((name) => this.props[name] !== next[name]);
  }

  render({
    look,
    text,
    note,
    tone,
    faint,
    heat,
    delay,
    label,
    tabIndex,
    inert,
  }: Props): JSX.Element {
    const style =
      faceStyle(look, text) +
      (heat === undefined ? "" : `--heat:${heat.toFixed(2)};`) +
      (delay ? `--delay:${delay};` : "");
    const focusable = label !== undefined && {
      role: "gridcell" as const,
      "aria-label": label,
      "aria-disabled": inert || undefined,
      tabIndex,
    };
    return (
      <div
        class={`face${faint ? " faint" : ""}${heat === undefined ? "" : " heat"}`}
        style={style || undefined}
        data-tone={tone}
        {...focusable}
      >
        {faceContent(look, text)}
        {note !== undefined && <small>{note}</small>}
      </div>
    );
  }
}
