import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { OverviewScene } from "../../core/scene.ts";
import { useSay } from "../context.ts";
import { words } from "../words.ts";
import { colourResolver, watchTheme } from "./canvas-colours.ts";
import { fillOf } from "./Face.tsx";
import { Legend } from "./Legend.tsx";

/** Each look's fill as one pixel. A canvas is the only thing that turns any CSS colour into bytes. */
function pixelsOf({ palette }: OverviewScene, within: HTMLElement): Uint32Array {
  const colour = colourResolver(within);
  const pen = new OffscreenCanvas(palette.length, 1).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  for (const [x, look] of palette.entries()) {
    pen.fillStyle = colour(fillOf({ look }));
    pen.fillRect(x, 0, 1, 1);
  }
  return new Uint32Array(pen.getImageData(0, 0, palette.length, 1).data.buffer);
}

function paint(canvas: HTMLCanvasElement, scene: OverviewScene): void {
  const { rows, columns, cell } = scene;
  const colours = pixelsOf(scene, canvas);
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++) pixels[index] = colours[cell(index)];
  const whole = new OffscreenCanvas(columns, rows);
  whole.getContext("2d")?.putImageData(image, 0, 0);
  // Left to shrink it, the browser would skip cells and draw stripes that are not there.
  const fitted = (cells: number, room: number): number =>
    Math.min(cells, Math.ceil(room * devicePixelRatio) || cells);
  const width = fitted(columns, canvas.clientWidth);
  const height = fitted(rows, canvas.clientHeight);
  Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(whole, 0, 0, width, height);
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
  const { rows, columns, markers = [] } = scene;
  useLayoutEffect(() => {
    const repaint = (): void => paint(element.current as HTMLCanvasElement, scene);
    // In the next frame, so that a dragged scrubber paints only the steps that are seen.
    const request = requestAnimationFrame(repaint);
    const stopWatching = watchTheme(repaint);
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
