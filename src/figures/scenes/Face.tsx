import type { JSX } from "preact";
import type { Colour, Look } from "../../core/look.ts";

function css(colour: Colour): string {
  return typeof colour === "string" ? colour : `light-dark(${colour.join()})`;
}

/** The style of an element of class `face` that wears a look. */
export function faceStyle(look: Look, text = look.text): string {
  return (
    (look.fill ? `--fill:${css(look.fill)};` : "") +
    (look.ink ? `color:${css(look.ink)};` : "") +
    (text && text.length > 2 ? `--digits:${text.length};` : "")
  );
}

/** What is written or drawn on a face. */
export function faceContent(look: Look, text?: string): JSX.Element | string | undefined {
  if (text !== undefined || !look.icon) return text ?? look.text;
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={look.icon} />
    </svg>
  );
}

/** A look on its own, for legends and brushes. */
export function Swatch({ look }: { look: Look }): JSX.Element {
  return (
    <span class="face swatch" style={faceStyle(look)} aria-hidden="true">
      {faceContent(look)}
    </span>
  );
}
