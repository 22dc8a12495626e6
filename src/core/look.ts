import type { Text } from "./text.ts";

/** The site's accents, which follow the theme. Keep them for the point being made. */
export type Tone = "blue" | "orange" | "green" | "red" | "purple" | "muted";

/** A CSS colour, or one for the light theme and one for the dark. */
export type Colour = string | readonly [light: string, dark: string];

/** How one kind of cell or tile is drawn. Kinds should differ by icon or text as well as colour. */
export interface Look {
  /** Read out by screen readers, and shown in legends and on brushes. */
  name: Text;
  /** Left out, the cell is drawn as bare floor. */
  fill?: Colour;
  /** The colour of the text and the icon. It needs a contrast of 4.5 against the fill. */
  ink?: Colour;
  text?: string;
  /** SVG path data in a 24 × 24 box, filled with the ink by the even-odd rule. */
  icon?: string;
}
