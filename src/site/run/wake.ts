// All that a note loads for its programs. It adds their buttons, and fetches the rest on a press.

import type { Language } from "../../core/text.ts";
import type { Mode } from "../../ui/run/runs.ts";
import { use, wakeFigures } from "./fetched.ts";

const { content, dataset, lang } = document.getElementById("run-controls") as HTMLTemplateElement;
const note = JSON.parse(dataset.note as string);

for (const bar of document.querySelectorAll<HTMLElement>(".run-bar")) {
  bar.append(content.cloneNode(true));
  bar.onclick = ({ target }) => {
    const mode = (target as HTMLButtonElement).value as Mode;
    if (mode) void use(bar, dataset.failed, () => puriRun.openPanel(bar, note, mode));
  };
}

wakeFigures(dataset.failed);

function follow(): void {
  if (/^#run\d+\./.test(location.hash))
    void use(document.body, dataset.failed, () => puriRun.openLink(note, lang as Language));
}
follow();
addEventListener("hashchange", follow);
