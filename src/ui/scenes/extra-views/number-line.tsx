import type { JSX } from "preact";
import type { NumberLineScene } from "../../../core/scene.ts";
import { useSay } from "../../context.ts";
import { addedViews } from "../context.ts";

function NumberLineView({ scene }: { scene: NumberLineScene }): JSX.Element {
  const say = useSay();
  const { ticks, points } = scene;
  const values = [...ticks, ...points].map(({ at }) => at);
  const least = Math.min(...values);
  const span = Math.max(...values) - least;
  const place = (at: number): string => `${span ? (((at - least) * 100) / span).toFixed(1) : 50}%`;
  return (
    <ul class="number-line">
      {ticks.map(({ at, label }) => (
        <li key={at} class="tick" style={`--at:${place(at)}`}>
          <span>{say(label)}</span>
        </li>
      ))}
      {points.map(({ at, from = at, label, tone, below }, key) => (
        <li
          key={`point ${key}`}
          class={below ? "point below" : "point"}
          data-tone={tone}
          style={`--at:${place(at)};--from:${place(from)}`}
        >
          {from !== at && <i class={at < from ? "leftward" : undefined} />}
          <span>{say(label)}</span>
        </li>
      ))}
    </ul>
  );
}

addedViews["number-line"] = NumberLineView;
