import { mount } from "../../judge/panel/mount.tsx";
import type { Panel } from "../../judge/panel/panel.ts";
import type { RunLanguage } from "../../judge/runner.ts";
import { withBase } from "../base.ts";
import { setMark } from "../marks/marks.ts";

/** Brings the judge's markup to life. `shown` is the language of the text in its box. */
export function open(desk: HTMLElement, shown: RunLanguage): Promise<Panel> {
  const { note = "", solver = "" } = desk.dataset;
  return mount(desk, shown, {
    solver,
    base: withBase(""),
    markSolved: () => setMark(note, "solved"),
  });
}
