import type { JSX } from "preact";
import type { PileScene } from "../../../core/scenes/pile.ts";
import { addedViews } from "../context.ts";
import type { ViewProps } from "../Scenes.tsx";

function PileView({ scene: { chips, after, room }, Scenes }: ViewProps<PileScene>): JSX.Element {
  return (
    <div class="pile" style={`--room:${room}`}>
      <Scenes scenes={[{ kind: "chips", chips, after }]} />
    </div>
  );
}

addedViews.pile = PileView;
