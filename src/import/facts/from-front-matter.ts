import { dayOf } from "./date.ts";
import type { Facts } from "./facts.ts";
import { filingOf } from "./filing.ts";
import type { SourceFrontMatter } from "./front-matter.ts";

const DATE_KEYS =
  "date pubdate pubdatetime published_at released_at created created_at published 날짜 작성일 생성일";
const UPDATE_KEYS = "updated last_modified_at lastmod modified updated_at updateddate";
const isYes = (value: string): boolean => /^(true|yes)$/i.test(value);
const isAnswer = (value: string): boolean => /^(true|yes|false|no)$/i.test(value);

export function factsOfFrontMatter(header: SourceFrontMatter, isJekyll: boolean): Facts {
  const day = (keys: string): string | undefined =>
    dayOf(header.take(keys, (value) => !!dayOf(value))[0] ?? "");
  const [number] = header.take("number problem boj 번호", (value) => /^#?\d{1,9}번?$/.test(value));
  const [published = "true"] = header.take("published", isAnswer);
  const hidden = ["draft", "private", "is_private"].flatMap((key) => header.take(key, isAnswer));
  const namesOf = (key: string): string[] => {
    const values = header.take(key);
    if (header.isList(key)) return values;
    // Only Jekyll splits the value of `tags` or `categories` at spaces.
    const isSpaced = isJekyll && key.endsWith("s");
    return values.flatMap((text) =>
      text.split(/[,，]/.test(text) ? /[,，]/ : isSpaced ? " " : / (?=#)/),
    );
  };
  const filing = filingOf(
    header,
    ["categories", "category", "카테고리"].flatMap(namesOf),
    isJekyll,
  );
  return {
    title: header.take("title 제목")[0],
    description: header.take("description excerpt summary subtitle").join(", ") || undefined,
    date: day(DATE_KEYS),
    updated: day(UPDATE_KEYS),
    number: Number(number?.replace(/\D/g, "")) || undefined,
    link: header.take("link", (value) => /^https?:\/\//i.test(value) && URL.canParse(value))[0],
    difficulty: header.take("difficulty level tier 난이도")[0],
    ...filing,
    tags: [...["tags", "tag", "태그"].flatMap(namesOf), ...filing.tags],
    draft: !isYes(published) || hidden.some(isYes),
  };
}
