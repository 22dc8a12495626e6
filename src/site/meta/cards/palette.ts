import type { Colour } from "../../../core/look.ts";

/** Turns a look's colour, or a token such as `var(--ink)`, into one fit for an SVG attribute. */
export type Palette = (colour: Colour) => string;

/** The light theme of a style sheet's custom properties. */
export function lightPalette(css: string): Palette {
  const tokens = new Map<string, string>();
  for (const [, name, value] of css.matchAll(/(--[\w-]+):\s*([^;]+);/g)) {
    if (!tokens.has(name)) tokens.set(name, value);
  }
  const resolve = (value: string): string =>
    value
      .replace(/^light-dark\(\s*((?:[^(),]|\([^)]*\))+),.*$/s, "$1")
      .replace(/var\((--[\w-]+)\)/g, (_, name) => resolve(tokens.get(name) ?? "gray"));
  return (colour) => resolve(typeof colour === "string" ? colour : colour[0]).replace(/["<&]/g, "");
}
