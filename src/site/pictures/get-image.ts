// Apart, so that the development server transforms Astro's image code only for a note with a cover.
export { getImage } from "astro:assets";
