import type { JSX } from "preact";
import type { BarsScene } from "../../../core/scenes/bars.ts";
import { useSay } from "../../context.ts";
import { addedViews } from "../context.ts";
import { Pressable } from "../Pressable.tsx";

/** How many digits fit across a phone, for the numbers of all the bars together. */
const DIGITS = 44;

function BarsView({ scene: { bars, top, cut, range } }: { scene: BarsScene }): JSX.Element {
  const say = useSay();
  const share = (height: number): string =>
    `${(Math.max(0, Math.min(1, height / top)) * 100).toFixed(2)}%`;
  const isNumbered = bars.length * (String(top).length + 1) <= DIGITS;
  const number = isNumbered ? undefined : "visually-hidden";
  return (
    <div class="bars" style={`--count:${bars.length};--label:${cut ? say(cut.label).length : 0}`}>
      {range && (
        <span
          class="range"
          style={`bottom:${share(range[0])};height:${share(Math.min(top, range[1]) - range[0])}`}
        />
      )}
      <ol>
        {bars.map((bar, key) => {
          const above = cut ? bar.height - Math.max(0, cut.at) : 0;
          return (
            <li key={key} style={`height:${share(bar.height)}`}>
              <Pressable class={bar.faint ? "column faint" : "column"} item={bar}>
                <small class={number}>{bar.height}</small>
                {above > 0 && (
                  <span
                    data-tone={cut?.tone}
                    style={`height:${((above / bar.height) * 100).toFixed(2)}%`}
                  >
                    <b class={number}> +{above}</b>
                  </span>
                )}
              </Pressable>
            </li>
          );
        })}
      </ol>
      {cut && (
        <p class="cut" data-tone={cut.tone} style={`bottom:${share(cut.at)}`}>
          <b>{say(cut.label)}</b>
        </p>
      )}
    </div>
  );
}

addedViews.bars = BarsView;
