import { type Colord, colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import names from "colord/plugins/names";

extend([a11y, names]);

/** WCAG AA's 4.5, and enough more for text on a tint of the accent itself. */
const CONTRAST = 4.8;
/** The tokens that accent text lies on. The last is the text on an accent background. */
const BACKGROUNDS = ["paper", "surface", "sunken", "floor", "lit", "on-accent"];

export function colourOf(written: string): Colord | undefined {
  // Colour pickers often copy a hex colour without its sign.
  const colour = colord(written.trim().replace(/^(?=[\da-f]{6}$)/i, "#"));
  return colour.isValid() && colour.alpha() > 0 ? colour.alpha(1) : undefined;
}

/** The colour itself if it is readable, or else the nearest lightness of its hue that is. */
function readable(written: string, backgrounds: string[], step: 1 | -1): string {
  let colour = colourOf(written) as Colord;
  const { h, s, l } = colour.toHsl();
  const isReadable = (): boolean => backgrounds.every((each) => colour.contrast(each) >= CONTRAST);
  for (let lightness = l; !isReadable(); lightness += step) {
    colour = colord(colord({ h, s, l: lightness }).toHex());
  }
  return colour.toHex();
}

/** The declaration of `--accent`, given the style sheet of the site's tokens. */
export function accentToken(
  { light, dark }: { light: string; dark: string },
  tokens: string,
): string {
  const pairs = BACKGROUNDS.map(
    (name) => new RegExp(`--${name}: light-dark\\((#\\w+), (#\\w+)\\)`).exec(tokens) as string[],
  );
  const onLight = readable(
    light,
    pairs.map(([, colour]) => colour),
    -1,
  );
  const onDark = readable(
    dark,
    pairs.map(([, , colour]) => colour),
    1,
  );
  return `--accent:light-dark(${onLight},${onDark});`;
}
