/** One of the note's top-level pieces. A `figure` is anything that needs a slide to itself. */
export type Block =
  | { kind: "heading"; depth: number }
  | { kind: "rule" }
  | { kind: "figure" }
  /** Text that `introduces` the next block stays with it. */
  | { kind: "text"; lines: number; introduces?: boolean };

export interface Slide<B> {
  /** Headings from earlier slides that this one still stands under. */
  running: B[];
  blocks: B[];
}

/** Lines of text that fill a slide. They are estimated, so a slide's number is the same on any screen. */
const ROOM = 11;
/** A lone sentence this short introduces the figure after it, and shares its slide. */
const LEAD_IN = 1.5;

const linesIn = (blocks: Block[]): number =>
  blocks.reduce((sum, block) => sum + (block.kind === "text" ? block.lines : 0), 0);

/** Splits at headings and rules, around figures, and wherever a slide is full. */
export function split<B extends Block>(blocks: B[]): Slide<B>[] {
  const slides: Slide<B>[] = [];
  let trail: B[] = [];
  let open: Slide<B> | undefined;
  for (const [at, block] of blocks.entries()) {
    if (block.kind === "rule") {
      open = undefined;
      continue;
    }
    const used = linesIn(open?.blocks ?? []);
    const introduces = (other?: Block): boolean => other?.kind === "text" && !!other.introduces;
    const needed = linesIn(blocks.slice(at, at + (introduces(block) ? 2 : 1)));
    let fits = used === 0 || used + needed <= ROOM || introduces(open?.blocks.at(-1));
    if (block.kind === "figure") fits = used <= LEAD_IN;
    if (block.kind === "heading") {
      const isAbove = (other: Block): boolean =>
        other.kind === "heading" && other.depth < block.depth;
      trail = trail.filter(isAbove);
      fits = open?.blocks.every(isAbove) ?? false;
    }
    if (!open || !fits) {
      open = { running: [...trail], blocks: [] };
      slides.push(open);
    }
    open.blocks.push(block);
    if (block.kind === "heading") trail.push(block);
    if (block.kind === "figure") open = undefined;
  }
  return slides;
}
