import { markOf } from "./marks.ts";

export function paintCards(): void {
  for (const { dataset } of document.querySelectorAll<HTMLElement>(".note-card, .path-stop")) {
    dataset.mark = markOf(dataset.slug ?? "") ?? "";
  }
}
