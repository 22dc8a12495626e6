import type { ComponentType, JSX } from "preact";
import type { Scene } from "../../core/scene.ts";
import type { Text } from "../../core/text.ts";
import { Prose } from "../controls/Prose.tsx";
import { addedViews } from "./context.ts";

export interface ViewProps<S> {
  scene: S;
  /** Draws the scenes that this one holds. */
  Scenes: typeof Scenes;
}

/** `title` is shown over a scene that has none of its own. */
type View = ComponentType<ViewProps<Scene>> & { title?: Text };

/** Each file is named after the kind of scene that it draws. */
const views = import.meta.glob<View | undefined>("./views/*.tsx", {
  eager: true,
  import: "default",
});

export function Scenes({ scenes }: { scenes: readonly Scene[] }): JSX.Element {
  return (
    <>
      {scenes.map((scene, key) => {
        const View =
          views[`./views/${scene.kind}.tsx`] ?? (addedViews[scene.kind] as View | undefined);
        const title = scene.title ?? View?.title;
        const tone = "tone" in scene ? scene.tone : undefined;
        return (
          <div key={key} class={`scene is-${scene.kind}`} data-tone={tone}>
            {title && (
              <p class="label">
                <Prose text={title} />
              </p>
            )}
            {View && <View scene={scene} Scenes={Scenes} />}
          </div>
        );
      })}
    </>
  );
}
