// Fetched only for a format that has more than numbers, lists and grids.
import type { JSX } from "preact";
import type { Fields, Format } from "../../../core/format.ts";
import { Scenes } from "../../scenes/Scenes.tsx";
import "../../scenes/all-views.ts";
import { inputScenes } from "../../../figures/input-scenes.ts";
import styles from "../../scenes/extra-views/views.css?inline";
import { addSheet } from "../../sheets.ts";

addSheet(styles);

export function Pictures({ format, input }: { format: Format; input: Fields }): JSX.Element | null {
  const scenes = inputScenes(format, input);
  return scenes.length === 0 ? null : (
    <div class="judge-boards" data-drawn>
      <Scenes scenes={scenes} />
    </div>
  );
}
