import { hydrate, type JSX, render } from "preact";

export function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Buttons pressed before their island was live. */
const held: HTMLElement[] = [];

export function holdEarlyClicks(): void {
  const hold = (event: Event): void => {
    const button = (event.target as Element).closest<HTMLElement>(
      "[data-island]:not([data-live]) button",
    );
    if (!button) return;
    event.stopPropagation();
    held.push(button);
  };
  addEventListener("click", hold, true);
}

/**
 * Gives an island's markup to Preact, marks it `data-live`, and repeats what the reader did while it
 * was still. `isOutdated` markup is drawn again.
 */
export async function takeOver(
  element: HTMLElement,
  view: JSX.Element,
  isOutdated = false,
): Promise<void> {
  const fields = [...element.querySelectorAll<HTMLTextAreaElement>("textarea, input")];
  const typed = fields.filter((field) => field.value !== field.defaultValue);
  const values = typed.map((field) => field.value);
  if (isOutdated) {
    element.replaceChildren();
    render(view, element);
  } else hydrate(view, element);
  element.dataset.live = "";
  for (const [index, field] of typed.entries()) {
    field.value = values[index];
    field.dispatchEvent(new Event("input"));
  }
  for (const button of held.filter((button) => element.contains(button))) {
    await nextTask();
    button.click();
  }
}
