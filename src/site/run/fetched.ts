// Fetches the code that runs programs, on first use.

import type { RemoteHost } from "../../ui/player/remote.ts";
// Bundled apart, as a worker is: sharing the page's modules would cut them into more files for every reader.
import entryUrl from "../../ui/run/entry.ts?worker&url";

/** Does something with the fetched code, once at a time for each place. `failed` is said if it does not load. */
export async function use(
  place: HTMLElement,
  failed: string | undefined,
  act: () => unknown,
): Promise<void> {
  if (place.ariaBusy) return;
  place.ariaBusy = "true";
  await import(/* @vite-ignore */ entryUrl)
    .then(act)
    .catch(() => dispatchEvent(new CustomEvent("puri:notice", { detail: failed })));
  place.ariaBusy = null;
}

/** Makes each built figure live when it is first used. */
export function wakeFigures(failed: string | undefined): void {
  for (const figure of document.querySelectorAll<RemoteHost>("[data-trace]")) {
    const presses: Event[] = [];
    const wake = (event?: Event): void => {
      const control = (event?.target as Element | undefined)?.closest(
        "button, input, select, .picture",
      );
      if (figure.remote || (event && (!control || control.closest(".trace-status")))) return;
      if (event && !control?.matches("input, select")) presses.push(event);
      void use(figure, failed, () =>
        puriRun.wakeFigure(figure, presses).then(() => presses.splice(0)),
      );
    };
    figure.wake = figure.onclick = figure.oninput = wake;
    figure.onkeydown = (event) =>
      void (/^(Arrow(Left|Right)|Home|End)$/.test(event.key) && wake(event));
  }
}
