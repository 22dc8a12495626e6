import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { PanelsScene } from "../../../core/scenes/panels.ts";
import { useSay } from "../../context.ts";
import { addedViews } from "../context.ts";
import type { ViewProps } from "../Scenes.tsx";

/** Draws what follows the name of a variable's picture. */
export const PanelExtras = createContext<(holders: string[]) => ComponentChildren>(() => null);

function PanelsView({ scene, Scenes }: ViewProps<PanelsScene>): JSX.Element {
  const say = useSay();
  const extrasOf = useContext(PanelExtras);
  return (
    <div class="panels">
      {scene.panels.map(
        ({ name, holders, label, hint, width, height = 0, shrinks, isVacant, scenes }) => (
          <figure
            key={name ?? say(label)}
            class={`${isVacant ? "vacant" : ""} ${shrinks ? "shrinks" : ""}`}
            aria-label={say(label)}
            data-variable={name}
            style={`--wide:${width ? `${width}rem` : "100%"};--least:${height}rem;--letters:${say(label).length}`}
          >
            <p class="label">
              {name === undefined ? say(label) : <code>{say(label)}</code>}
              {holders && extrasOf(holders)} {hint && say(hint)}
            </p>
            <div>
              <Scenes scenes={scenes} />
            </div>
          </figure>
        ),
      )}
    </div>
  );
}

addedViews.panels = PanelsView;
