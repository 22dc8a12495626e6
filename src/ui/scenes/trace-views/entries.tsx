import type { JSX } from "preact";
import type { EntriesScene } from "../../../core/scenes/entries.ts";
import { grouped } from "../../../core/text.ts";
import { addedViews } from "../context.ts";
import { Pressable } from "../Pressable.tsx";

function EntriesView({ scene }: { scene: EntriesScene }): JSX.Element {
  return (
    <ul class="entries">
      {scene.entries.map(({ name, value, tone, old, action }, key) => (
        <li key={key} class={old === undefined ? undefined : "written"}>
          <Pressable class="entry" item={{ action }}>
            <code data-tone={tone}>{name}</code> {old && <s>{old}</s>} <b>{value}</b>
          </Pressable>
        </li>
      ))}
      {!!scene.more && <li class="others">+{grouped(scene.more)}</li>}
    </ul>
  );
}

addedViews.entries = EntriesView;
