import { expect, type Locator, type Page } from "@playwright/test";
import type { Preset } from "../../src/core/problem.ts";
import { type Language, say, type Text } from "../../src/core/text.ts";
import { words } from "../../src/ui/words.ts";
import { answerTo, largestPreset, type Note, pathOf } from "./notes.ts";

type Role = Parameters<Page["getByRole"]>[0];

/** A text as the page shows it, where backticks have become code. */
export const shown = (text: Text, language: Language = "en"): string =>
  say(text, language).replaceAll("`", "");

/** What a reader can find and do on a note, in one language. */
export class Reader {
  readonly page: Page;
  readonly note: Note;
  readonly language: Language;
  readonly playground: Locator;
  readonly input: Locator;
  readonly answer: Locator;

  constructor(page: Page, note: Note, language: Language = "en") {
    this.page = page;
    this.note = note;
    this.language = language;
    this.playground = page.locator(".playground");
    this.input = this.find(this.playground, "textbox", words.input);
    this.answer = this.find(this.playground, "status", words.answer);
  }

  find(within: Locator, role: Role, name: Text): Locator {
    return within.getByRole(role, { name: shown(name, this.language), exact: true });
  }

  press(within: Locator, name: Text): Promise<void> {
    return this.find(within, "button", name).click();
  }

  figure(name: string): Locator {
    return this.page.locator(`[data-figure="${name}"]`).getByRole("figure");
  }

  scrubber(figure: Locator): Locator {
    return this.find(figure, "slider", words.step);
  }

  async open(hash = ""): Promise<this> {
    await this.page.goto(pathOf(this.note, this.language) + hash);
    await untilLive(this.page);
    return this;
  }

  /** Replaces the text in one insertion, as a paste does. */
  async paste(text: string): Promise<void> {
    await this.input.selectText();
    await this.page.keyboard.insertText(text);
  }

  /** Waits for the answer to this text, or for as much of a long one as the page shows. */
  async expectAnswerTo(text: string): Promise<void> {
    const answer = answerTo(this.note, text);
    await expect(this.playground.locator(".answer")).not.toHaveClass(/stale/, { timeout: 60_000 });
    const shown = (await this.answer.textContent()) ?? "";
    expect(shown).toBe(shown.endsWith("…") ? `${answer.slice(0, shown.length - 1)}…` : answer);
  }

  /** Goes to a figure, and waits until it has caught up with its input. */
  async reach(name: string): Promise<Locator> {
    const figure = this.figure(name);
    await this.find(figure, "button", words.edit).focus();
    await expect(figure).not.toHaveAttribute("aria-busy", "true", { timeout: 60_000 });
    return figure;
  }

  /** Figures offer their presets in a menu or as buttons. */
  async choose(within: Locator, preset: Preset): Promise<void> {
    const menu = this.find(within, "combobox", words.examples);
    if (await menu.count()) await menu.selectOption(preset.id);
    else await this.press(this.find(within, "group", words.examples), preset.name);
    await expect(this.page.locator(".editor[aria-busy]")).toHaveCount(0, { timeout: 60_000 });
  }

  async chooseLargest(name: string): Promise<Locator> {
    const preset = largestPreset(this.note.figures[name].source ?? this.note.problem);
    await this.choose(this.figure(name), preset);
    return this.reach(name);
  }
}

/** Figures wake when the reader first stirs, so this stirs until all of them have. */
export async function untilLive(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    dispatchEvent(new PointerEvent("pointermove"));
    return (
      document.querySelector("[data-live]") &&
      !document.querySelector("[data-island]:not([data-live])")
    );
  });
}
