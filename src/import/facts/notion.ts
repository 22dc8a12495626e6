import { dayOf } from "./date.ts";
import type { Extracted, Facts } from "./facts.ts";

/**
 * Reads the database properties that follow the title, one per line. Those that front matter has no
 * key for stay in the body.
 */
export function readNotionProperties(body: string): Extracted {
  const [block = ""] = /^\s*(?:[^\s:#][^\n:]{0,30}: [^\n]+(?:\n|$))+/.exec(body) ?? [];
  const facts: Facts = {};
  const kept = block
    .trim()
    .split("\n")
    .filter((line) => {
      const [, key = "", value = ""] = /^(.+?): (.+)/.exec(line.normalize("NFC")) ?? [];
      const day = dayOf(value);
      if (/^(category|카테고리)$/i.test(key) && !value.includes(","))
        facts.category = [value.trim()];
      else if (/^(series|시리즈)$/i.test(key)) facts.series = value.trim();
      else if (/^(tags?|category|태그|분류|유형|알고리즘|카테고리)$/i.test(key))
        facts.tags = [...(facts.tags ?? []), ...value.split(",")];
      else if (/^(difficulty|level|난이도|티어)$/i.test(key)) facts.difficulty = value.trim();
      else if (/^(number|(문제 ?)?번호)$/i.test(key) && /^\d{1,9}$/.test(value))
        facts.number = Number(value) || undefined;
      else if (day && /edited|updated|편집|수정/i.test(key)) facts.updated = day;
      else if (day && !facts.date && /date|created|날짜|작성|생성/i.test(key)) facts.date = day;
      else return true;
      return false;
    });
  return { facts, body: block ? `${kept.join("\n")}\n${body.slice(block.length)}` : body };
}
