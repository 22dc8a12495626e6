import editors from "../../ui/input/editors/editors.css?url";
import views from "../../ui/scenes/extra-views/views.css?url";

const SHEETS: [href: string, mark: RegExp][] = [
  [
    views,
    /<div class="scene is-(array|bars|branches|graph|letters|number-line|pile|tokens|tree)"|<div class="graph"/,
  ],
  [editors, /<div class="parts"/],
];

/** The styles that an island's markup needs beyond those that every island has. */
export function sheetsFor(html: string): string[] {
  return SHEETS.flatMap(([href, mark]) => (mark.test(html) ? href : []));
}
