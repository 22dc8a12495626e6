const CLEAR_LINE = "\r\x1b[K";
const REDRAW_MS = 80;

export interface ProgressLine {
  show(label: string, count?: string): void;
  clear(): void;
}

/** On a terminal, one line that is redrawn. Anywhere else, one plain line for each new label. */
export function progressLine(stream: NodeJS.WriteStream): ProgressLine {
  const isLive = stream.isTTY && process.env.TERM !== "dumb";
  let shown = "";
  let drawnAt = 0;
  return {
    show(label, count = "") {
      const isNew = label !== shown;
      shown = label;
      if (!isLive) {
        if (isNew) stream.write(`${label}…\n`);
      } else if (isNew || performance.now() - drawnAt > REDRAW_MS) {
        drawnAt = performance.now();
        stream.write(`${CLEAR_LINE}${label}… ${count}`);
      }
    },
    clear() {
      if (isLive) stream.write(CLEAR_LINE);
    },
  };
}
