import type { Message } from "../core/messages.ts";
import { localized } from "../core/messages.ts";
import { sceneKinds } from "../core/scenes/kinds.ts";
import { type Language, languages } from "../core/text.ts";
import { type Check, refuse } from "./check.ts";

/** What a template prints for a value that is not there. Prose may still speak of those values. */
const HOLE = /\b(undefined|NaN)\b|\[object Object\]/;
const MEANT = /`(undefined|NaN)`|undefined behaviou?r/g;
/** The keys under which a bare string is shown to the reader, and is no id. */
const SPOKEN = new Set(["caption", "hint", "prompt", "title", "label", "name"]);
const VERBATIM = new Set(sceneKinds.flatMap(({ verbatim = [] }) => verbatim));

export const isLanguage = (key: string): key is Language => languages.some((each) => each === key);

/** Korean, or three English words in a row outside code. */
function isProse(text: string): boolean {
  return /[가-힣]|(\b[A-Za-z]{2,},? ){2}[A-Za-z]{2}/.test(text.replace(/`[^`]*`/g, "`"));
}

function textFault(
  text: Partial<Record<Language, unknown>>,
  wanted: readonly Language[],
): Message | undefined {
  const sample = JSON.stringify(String(text.en || text.ko || "").slice(0, 70));
  const missing = wanted.find((language) => !String(text[language] ?? "").trim());
  if (missing && sample === '""') return undefined;
  if (missing)
    return {
      en: `has no "${missing}" for ${sample}. Add ${missing}: "…" beside it.`,
      ko: `${sample} 문구에 "${missing}" 번역이 없습니다. 옆에 ${missing}: "…" 항목을 추가하세요.`,
    };
  if (wanted.length > 1 && text.en === text.ko && isProse(String(text.en))) {
    return {
      en: `is ${sample} in every language. Write { en: "…", ko: "…" }.`,
      ko: `모든 언어에서 똑같이 ${sample}입니다. { en: "…", ko: "…" } 꼴로 나누어 적으세요.`,
    };
  }
  return undefined;
}

/** Every text within `root` that lacks one of the languages, or that has a missing value printed into it. */
export function textFaults(root: unknown, name: string, wanted: readonly Language[]): string[] {
  const faults: string[] = [];
  const seen = new Set<object>();
  const path = [name];
  const add = (fault: Message | undefined): void => {
    if (!fault) return;
    const place = path.filter(Boolean).join(".");
    faults.push(localized({ en: `${place} ${fault.en}`, ko: `${place}: ${fault.ko}` }));
  };
  const visit = (value: unknown): void => {
    if (typeof value === "string") {
      if (HOLE.test(value) && HOLE.test(value.replace(MEANT, ""))) {
        add({
          en: `reads ${JSON.stringify(value.slice(0, 120))}. A value that it prints is missing.`,
          ko: `문구가 ${JSON.stringify(value.slice(0, 120))}입니다. 문구에 끼워 넣는 값 하나가 비어 있습니다.`,
        });
      } else if (SPOKEN.has(path.at(-1) ?? "")) add(textFault({ en: value, ko: value }, wanted));
    } else if (Number.isNaN(value))
      add({
        en: "is NaN. Check what it is computed from.",
        ko: "값이 NaN입니다. 이 값을 계산하는 데 쓴 값들을 확인하세요.",
      });
    if (typeof value !== "object" || value === null || seen.has(value)) return;
    seen.add(value);
    const keys = Object.keys(value);
    if (keys.length > 0 && keys.every(isLanguage)) add(textFault(value, wanted));
    for (const key of keys.filter((key) => !VERBATIM.has(key))) {
      path.push(key);
      visit((value as Record<string, unknown>)[key]);
      path.pop();
    }
  };
  visit(root);
  return faults;
}

/** A figure's texts are checked as it is drawn. */
export const textsAreTranslated: Check = ({ path, problem, mistakes, pitfalls, languages }) => {
  const claim = (file: string, root: unknown) => ({
    file: `${path}/${file}`,
    name: {
      en: `has its texts in ${languages.join(" and ")}`,
      ko: `문구가 사이트의 언어(${languages.join(", ")})로 적혀 있는지`,
    },
    verify: () => refuse(textFaults(root, "", languages)),
  });
  const byId = Object.fromEntries(mistakes.map(({ id, name, hint }) => [id, { name, hint }]));
  // A title that is one string is a name, which every language may share.
  const texts = typeof problem.title === "string" ? { ...problem, title: undefined } : problem;
  return [
    claim("problem.ts", texts),
    ...(mistakes.length ? [claim("mistakes.ts", byId)] : []),
    ...(pitfalls ? [claim("pitfalls.ts", pitfalls)] : []),
  ];
};
