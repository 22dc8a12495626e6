import type { Element, ElementContent, Parents, Properties, Root } from "hast";
import { type Language, say } from "../../core/text.ts";
import { runnableNames } from "../../languages/runnable/registry.ts";
import { words as controls } from "../../ui/words.ts";
import { fenceLines, previewOf } from "../fences/changes.ts";
import { type FenceOptions, fenceOptions } from "../fences/options.ts";
import { type Row, rowsOf } from "../fences/rows.ts";
import { placeTabs, type Tab, tabGroupsIn, tabOf } from "../fences/tabs.ts";
import { words } from "../fences/words.ts";
import { blocksOf } from "../run/blocks.ts";
import { programsIn } from "../run/programs.ts";
import { runBar } from "../run/run-bar.ts";
import { placeFigures } from "../traces/place.ts";
import { fenceText, infoOf } from "./code-element.ts";
import type { Extra } from "./extras.ts";
import { languageOf } from "./language.ts";
import { type NoteFile, warnAt } from "./note-file.ts";
import { visit } from "./visit.ts";

interface Settings {
  firstLanguage: Language;
  /** The programming language that tabs open in. */
  codeLanguage?: string;
}

/** Gives fenced code the colours of the listings, a title, numbers, marks, a fold, tabs and a way to run. */
export function rehypeFences({ firstLanguage, codeLanguage }: Settings) {
  return async (tree: Root, file: NoteFile): Promise<void> => {
    const language = languageOf(file.path ?? "", firstLanguage);
    const fences: Element[] = [];
    const parents = new Set<Parents>();
    visit(tree, "element", (element, _index, parent) => {
      if (element.tagName !== "pre" || !parent) return;
      fences.push(element);
      parents.add(parent);
    });
    const programs = fences.length > 0 ? programsIn(blocksOf(tree)) : [];
    const pageText = file.data.astro?.frontmatter?.pageText;
    const figures = await placeFigures(tree, programs);
    if (pageText) Object.assign(pageText, { hasPrograms: programs.length > 0, figures });
    const use = (extra: Extra): void => {
      if (pageText && !pageText.extras.includes(extra)) pageText.extras.push(extra);
    };
    const tabs = new Map<Element, Tab | undefined>();
    for (const fence of fences) {
      const text = fenceText(fence);
      if (text === undefined) continue;
      const count = text.split("\n").length;
      const options = fenceOptions(infoOf(fence), count);
      const shown = fenceLines(text, options);
      const line = fence.position?.start.line ?? 0;
      if (options.outOfRange.length > 0) {
        warnAt(file, line, {
          en: `a fence marks {${options.outOfRange}}, but its lines are 1 to ${count}. Correct the numbers.`,
          ko: `코드 블록에 {${options.outOfRange}} 줄을 강조하라고 적혀 있지만, 이 블록은 ${count}번째 줄까지만 있습니다. 줄 번호를 고치세요.`,
        });
      }
      const program = programs.find(({ place }) => place === fence);
      if (options.runs && !program) {
        warnAt(file, line, {
          en: `a fence says "run", but only ${runnableNames.join(", ")} run in the page. Name one of them, or remove the word.`,
          ko: `코드 블록에 "run"이 적혀 있지만, 페이지에서 실행되는 언어는 ${runnableNames.join(", ")}뿐입니다. 이 중 하나를 적거나 "run"을 지우세요.`,
        });
      }
      // A fence that only says `input` would otherwise look like any other.
      options.title ??= options.role && say(words[options.role], language);
      const lines = await rowsOf(shown, options);
      options.preview = previewOf(shown, options);
      if (options.grammar === "diff" || options.hasSigns || lines.some(isChange)) use("changes");
      tabs.set(fence, tabOf(fence, options));
      Object.assign(fence, frame(lines, options, language));
      if (program) fence.children.push(runBar(program));
    }
    const label = say(controls.codeLanguage, language);
    let number = 0;
    for (const parent of parents) {
      for (const group of tabGroupsIn(parent, tabs)) {
        placeTabs(parent, group, { number: ++number, label, opening: codeLanguage });
        use("tabs");
      }
    }
  };
}

const isChange = ({ tagName }: Row): boolean => tagName === "ins" || tagName === "del";

function frame(lines: Row[], options: FenceOptions, language: Language): Element {
  const { title, isNumbered, preview } = options;
  const rows = lines.map(({ tagName, className, properties, runs }, index) => {
    const parts = runs.map(({ kind, text }) => (kind ? tag("span", named(kind), text) : text));
    const end = index < lines.length - 1 ? ["\n"] : [];
    const names = index >= (preview ?? Infinity) ? [...className, "fence-rest"] : className;
    return tag(
      tagName,
      { ...properties, ...(names.length > 0 && named(...names)) },
      ...parts,
      ...end,
    );
  });
  const numbers = { ...named("numbered"), style: `--digits:${String(lines.length).length}ch` };
  // Numbered lines wrap. Others may be a grid or a drawing, so they scroll, by keyboard too.
  const pre = isNumbered ? numbers : { tabIndex: 0 };
  // The lines stay outside the <details>, so that every browser can print and copy them whole.
  const summary = tag(
    "summary",
    {},
    tag("span", {}, say(words.unfold(lines.length), language)),
    tag("span", {}, say(words.fold, language)),
  );
  return tag(
    "div",
    named("fence", "not-prose"),
    tag("div", named("fence-head"), tag("span", {}, title ?? "")),
    tag("pre", pre, tag("code", {}, ...rows)),
    ...(preview === undefined ? [] : [tag("details", {}, summary)]),
  );
}

function named(...className: string[]): Properties {
  return { className };
}

function tag(tagName: string, properties: Properties, ...parts: (Element | string)[]): Element {
  const children = parts.map(
    (part): ElementContent => (typeof part === "string" ? { type: "text", value: part } : part),
  );
  return { type: "element", tagName, properties, children };
}
