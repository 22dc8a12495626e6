import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Direction } from "../../core/figure.ts";
import type { Action } from "../../core/scene.ts";
import type { Text } from "../../core/text.ts";
import { useSay } from "../context.ts";
import { Button } from "../controls/Button.tsx";
import { SceneContext } from "../scenes/context.ts";
import { Scenes } from "../scenes/Scenes.tsx";
import { words } from "../words.ts";
import type { Shown } from "./player-model.ts";
import { useCanvas } from "./use-canvas.ts";

const DIRECTIONS: Direction[] = ["left", "up", "down", "right"];
const SWIPE_PX = 24;

function swipeDirection(x: number, y: number): Direction | undefined {
  if (Math.max(Math.abs(x), Math.abs(y)) < SWIPE_PX) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "right" : "left";
  return y > 0 ? "down" : "up";
}

/** Keeps the picture as tall as its tallest frame so far, so the controls stay under the finger. */
function useSteadyHeight(key: unknown): { current: HTMLDivElement | null } {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const picture = element.current;
    if (!picture) return;
    let width = 0;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const isResized = width > 0 && contentRect.width !== width;
      width = contentRect.width;
      picture.style.setProperty("--tallest", `${isResized ? 0 : contentRect.height}px`);
    });
    observer.observe(picture);
    return () => {
      observer.disconnect();
      picture.style.removeProperty("--tallest");
    };
  }, [key]);
  return element;
}

interface Props {
  shown: Shown;
  isPrinted: boolean;
  act(action: Action): void;
  badge?: Text | false;
}

/** A frame's scenes, with the buttons and the pad that belong to it. */
export function Picture({ shown, isPrinted, act, badge }: Props): JSX.Element {
  const say = useSay();
  const { frame, generation, timeline, isJump } = shown;
  const { pad, buttons } = frame;
  const context: SceneContext = {
    act,
    generation,
    isStill: isJump,
    // A canvas would keep the screen's theme and resolution on paper.
    Canvas: useCanvas(generation > 0 && !isPrinted),
  };
  const element = useSteadyHeight(timeline);
  const touch = useRef<PointerEvent>();
  const onPointerUp = ({ clientX, clientY }: PointerEvent): void => {
    const from = touch.current;
    touch.current = undefined;
    const direction = from && swipeDirection(clientX - from.clientX, clientY - from.clientY);
    const action = direction && pad?.[direction];
    if (action) act(action);
  };
  return (
    <div class={badge ? "stage stale" : "stage"}>
      {badge && <span class="badge">{say(badge)}</span>}
      {/* biome-ignore lint/a11y/useSemanticElements: a picture is not a set of form fields */}
      <div
        ref={element}
        class={pad && Object.keys(pad).length > 0 ? "picture swipes" : "picture"}
        data-still={isJump || undefined}
        role="group"
        aria-label={say(pad ? words.playfield : words.picture)}
        tabIndex={pad || timeline.length > 1 ? 0 : undefined}
        onPointerDown={(event) => {
          touch.current = event;
        }}
        onPointerUp={onPointerUp}
      >
        <SceneContext.Provider value={context}>
          <Scenes scenes={frame.scenes} />
        </SceneContext.Provider>
      </div>
      {(pad || buttons) && (
        <div class="bar moves needs-script">
          {pad &&
            DIRECTIONS.map((direction) => {
              const action = pad[direction];
              const press = action && (() => act(action));
              return (
                <Button
                  key={direction}
                  icon={direction}
                  label={say(words[direction])}
                  press={press}
                />
              );
            })}
          {buttons?.map(({ label, action }, key) => (
            <Button key={key} press={action && (() => act(action))}>
              {say(label)}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
