export interface Point {
  x: number;
  y: number;
}

interface Style {
  /** How far to its left the curve is pulled. */
  bend: number;
  /** How far short of each end it stops. */
  gap: number;
  /** The length of the arrowhead, or 0 for none. */
  head: number;
  /** How far along it `middle` lies, from 0 to 1. Left out, halfway. */
  labelAt?: number;
}

function toward(from: Point, to: Point, length: number, turn = 0): Point {
  const angle = Math.atan2(to.y - from.y, to.x - from.x) + turn;
  return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) };
}

const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});
const written = ({ x, y }: Point): string => `${x.toFixed(2)} ${y.toFixed(2)}`;

function arrowhead(tip: Point, behind: Point, length: number): string {
  const [left, right] = [0.5, -0.5].map((turn) => written(toward(tip, behind, length, turn)));
  return length > 0 ? `M${left}L${written(tip)}L${right}` : "";
}

function loopOf(centre: Point, { bend, gap, head }: Style): { path: string; middle: Point } {
  const corner = { x: centre.x + 1, y: centre.y - 1 };
  const reach = 44 + Math.abs(bend) * 1.3;
  const [start, tip] = [-0.45, 0.45].map((turn) => toward(centre, corner, gap, turn));
  const [out, back] = [-0.55, 0.55].map((turn) => toward(centre, corner, reach, turn));
  return {
    path: `M${written(start)}C${[out, back, tip].map(written).join(" ")}${arrowhead(tip, back, head)}`,
    middle: toward(centre, corner, reach * 0.64 + 4),
  };
}

/** SVG path data for a line between two centres, and the place of its label. A loop hangs to the upper right. */
export function curveOf(
  from: Point,
  to: Point,
  { bend, gap, head, labelAt }: Style,
): { path: string; middle: Point } {
  if (from.x === to.x && from.y === to.y) return loopOf(from, { bend, gap, head });
  const control = toward(between(from, to), to, bend, -Math.PI / 2);
  const tip = toward(to, control, gap);
  const line = `M${written(toward(from, control, gap))}Q${written(control)} ${written(tip)}`;
  return {
    path: line + arrowhead(tip, control, head),
    middle: between(between(from, control, labelAt), between(control, to, labelAt), labelAt),
  };
}
