import type { ComponentType } from "preact";
import type { Fields, Format } from "../../core/format.ts";

/** What an editor needs of an input. An `InputModel` is one, and so is one case or one layer of it. */
export interface Editable {
  source: { format: Format };
  /** `text` is that of the whole input. */
  state: { cells: Fields; text: string };
  /** Whether the cells are about to be replaced. An edit would undo that change, and is refused. */
  readonly areCellsBehind: boolean;
  edit(cells: Fields, gesture?: unknown): void;
}

/** Set by `editors/Parts.tsx`, on the pages that load it. It gives nothing for a plain format. */
export const added: {
  editorOf?(format: Format): ComponentType<{ model: Editable }> | undefined;
} = {};
