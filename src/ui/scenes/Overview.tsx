import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { OverviewScene } from "../../core/scene.ts";
import { useSay } from "../context.ts";
import { words } from "../words.ts";
import { colourResolver, watchTheme } from "./canvas-colours.ts";
import { fillOf } from "./Face.tsx";
import { Legend } from "./Legend.tsx";
import { drawPixels } from "./overview-pixels.ts";

/** Fills as pixels, by their CSS, in the present theme. */
type Known = Map<string, number>;

let pen: OffscreenCanvasRenderingContext2D | undefined;

/** A canvas is the only thing that turns any CSS colour into bytes. */
function pixelOf(css: string, within: HTMLElement): number {
  pen ??= new OffscreenCanvas(1, 1).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = colourResolver(within)(css);
  pen.clearRect(0, 0, 1, 1);
  pen.fillRect(0, 0, 1, 1);
  return new Int32Array(pen.getImageData(0, 0, 1, 1).data.buffer)[0];
}

function paint(canvas: HTMLCanvasElement, scene: OverviewScene, known: Known): void {
  const width = Math.min(scene.columns, canvas.clientWidth || scene.columns);
  const height = Math.min(scene.rows, canvas.clientHeight || scene.rows);
  const colours = scene.palette.map((look) => {
    const css = fillOf({ look });
    if (!known.has(css)) known.set(css, pixelOf(css, canvas));
    return known.get(css) as number;
  });
  const image = new ImageData(width, height);
  drawPixels(scene, colours, width, new Uint32Array(image.data.buffer));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** Up to this many cells a side, each gets a few pixels and should keep its edges. */
const CRISP_SIDE = 200;

interface Props {
  scene: OverviewScene;
  /** Laid over the board. */
  children?: ComponentChildren;
}

export function OverviewView({ scene, children }: Props): JSX.Element {
  const say = useSay();
  const element = useRef<HTMLCanvasElement>(null);
  const known = useRef<Known>(new Map()).current;
  const { rows, columns, markers = [] } = scene;
  useLayoutEffect(() => {
    const repaint = (): void => paint(element.current as HTMLCanvasElement, scene, known);
    // In the next frame, so that a dragged scrubber paints only the steps that are seen.
    const request = requestAnimationFrame(repaint);
    const stopWatching = watchTheme(() => {
      known.clear();
      repaint();
    });
    return () => {
      cancelAnimationFrame(request);
      stopWatching();
    };
  }, [scene]);
  const traits = [scene.small && "small", Math.max(rows, columns) <= CRISP_SIDE && "crisp"];
  return (
    <>
      <div
        class={["overview", ...traits].filter(Boolean).join(" ")}
        style={`--rows:${rows};--columns:${columns}`}
      >
        <div role="img" aria-label={`${say(scene.title ?? words.board)}, ${rows} × ${columns}`}>
          <canvas ref={element} />
        </div>
        {markers.map(({ name, tone, row, column }) => (
          <span
            key={name}
            class="spot"
            data-tone={tone}
            style={`top:${((row + 0.5) / rows) * 100}%;left:${((column + 0.5) / columns) * 100}%`}
          >
            <span>{name}</span>
          </span>
        ))}
        {children}
      </div>
      <Legend looks={scene.legend} />
    </>
  );
}
