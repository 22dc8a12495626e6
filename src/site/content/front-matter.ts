import { z } from "astro/zod";
import { isMap, isScalar, isSeq, type Pair, type ParsedNode, parseDocument } from "yaml";
import { localized } from "../../core/messages.ts";
import type { Text } from "../../core/text.ts";
import { categoryKey, tagKey } from "./tags.ts";
import { unknownKey } from "./unknown-key.ts";

/** A tag names a folder, and file systems limit a name to 255 bytes. */
const TAG_BYTES = 200;
const DAY = /^(?!00)(\d{4}) ?[-./년] ?(\d\d?) ?[-./월] ?(\d\d?)[.일]?(?:[T ]\d\d?:\d\d.*)?$/;

/** Midnight in UTC of the day that was written. A time and a zone after it are dropped. */
const day = z
  .string()
  .regex(DAY)
  .transform((text) => text.replace(DAY, "$1-$2-$3").replace(/\b\d\b/g, "0$&"))
  .pipe(z.iso.date())
  .transform((text) => new Date(text));

const tag = z.string().refine((name) => new TextEncoder().encode(tagKey(name)).length <= TAG_BYTES);

/** `Graphs/DFS` or `[Graphs, DFS]`, outermost first. Only a list can hold a name such as `CI/CD`. */
const category = z
  .preprocess(
    (path) => (typeof path === "string" ? path.split(/ ?\/ ?/) : path),
    z.array(z.string()),
  )
  .transform((path) => path.filter(Boolean))
  .refine((path) => new TextEncoder().encode(categoryKey(path)).length <= TAG_BYTES)
  .transform((path) => (path.length > 0 ? path : undefined));

/** A web address, a file of `public/`, or an image beside the note. */
const cover = z
  .string()
  .refine((src) =>
    /^https?:\/\//i.test(src)
      ? URL.canParse(src)
      : /^(?!\/\/)[^:]+\.(png|jpe?g|gif|webp|avif|svg)$/i.test(src),
  );

/** It reads each value as it was typed. */
const schema = z.object({
  title: z.string(),
  description: z.string().optional(),
  date: day.optional(),
  updated: day.optional(),
  /** The address of the problem's statement. */
  link: z
    .string()
    .regex(/^https?:\/\//i)
    .refine((url) => URL.canParse(url))
    .optional(),
  number: z
    .string()
    .regex(/^#?\d{1,15}번?$/)
    .transform((text) => Number(text.replace(/\D/g, "")))
    .pipe(z.number().positive())
    .optional(),
  difficulty: z.string().optional(),
  tags: z
    .preprocess((tags) => (typeof tags === "string" ? tags.split(/ ?[,，] ?/) : tags), z.array(tag))
    .transform(distinctTags)
    .default(() => []),
  category: category.optional(),
  // Hugo writes a note's one series as a list.
  series: z.preprocess(
    (name) => (Array.isArray(name) && name.length < 2 ? name[0] : name),
    z.string().optional(),
  ),
  seriesOrder: z
    .string()
    .regex(/^\d{1,9}(\.\d+)?$/)
    .transform(Number)
    .optional(),
  cover: cover.optional(),
  coverAlt: z.string().optional(),
  draft: z.stringbool({ truthy: ["true", "yes"], falsy: ["false", "no"] }).default(false),
  solver: z.string().optional(),
});

export type FrontMatter = z.output<typeof schema>;
type Key = keyof FrontMatter;

/** The fix that each key's error gives. */
const fixes: Record<Key, Text> = {
  title: {
    en: 'Write text, as in title: "[BOJ] Two pointers".',
    ko: '글자로 적으세요. 예: title: "[BOJ] 투 포인터"',
  },
  description: {
    en: 'Write text, as in description: "One sentence."',
    ko: '글자로 적으세요. 예: description: "한 문장 요약"',
  },
  date: {
    en: "Write a real day, year first, as in date: 2021-03-07.",
    ko: "실제로 있는 날짜를 연도부터 적으세요. 예: date: 2021-03-07",
  },
  updated: {
    en: "Write a real day, year first, as in updated: 2021-03-07.",
    ko: "실제로 있는 날짜를 연도부터 적으세요. 예: updated: 2021-03-07",
  },
  link: {
    en: "Write a web address in full, as in link: https://example.org/1000.",
    ko: "전체 웹 주소를 적으세요. 예: link: https://example.org/1000",
  },
  number: {
    en: "Write a whole number from 1, as in number: 1000.",
    ko: "1 이상의 정수를 적으세요. 예: number: 1000",
  },
  difficulty: {
    en: "Write text, as in difficulty: Gold 4.",
    ko: "글자로 적으세요. 예: difficulty: 골드 4",
  },
  tags: {
    en: "Write a list of short names, as in tags: [dfs, two pointers].",
    ko: "짧은 이름을 목록으로 적으세요. 예: tags: [dfs, 투 포인터]",
  },
  category: {
    en: "Write a short name, or names from the outermost, as in category: Algorithms/Graphs.",
    ko: "짧은 이름을 적거나, 상위 카테고리부터 차례로 적으세요. 예: category: 알고리즘/그래프",
  },
  series: {
    en: "Write the name of one series, as in series: Graph basics.",
    ko: "시리즈 이름을 하나만 적으세요. 예: series: 그래프 기초",
  },
  seriesOrder: {
    en: "Write a number, as in seriesOrder: 2.",
    ko: "숫자로 적으세요. 예: seriesOrder: 2",
  },
  cover: {
    en: "Name a PNG, JPEG, GIF, WebP, AVIF or SVG file, as in cover: ./cover.png, or write a web address in full.",
    ko: "PNG, JPEG, GIF, WebP, AVIF, SVG 파일의 이름이나 전체 웹 주소를 적으세요. 예: cover: ./cover.png",
  },
  coverAlt: {
    en: 'Write text, as in coverAlt: "A maze from above".',
    ko: '글자로 적으세요. 예: coverAlt: "위에서 본 미로"',
  },
  draft: {
    en: "Write draft: true or draft: false.",
    ko: "draft: true 또는 draft: false로 적으세요.",
  },
  solver: {
    en: "Write the name of a folder in solvers/.",
    ko: "solvers/ 안에 있는 폴더의 이름을 적으세요.",
  },
};

/** The keys that other blog engines use, each with ours. */
const otherEngines = new Map([
  ["pubDate", "date"],
  ["pubDatetime", "date"],
  ["published", "date"],
  ["modDatetime", "updated"],
  ["lastUpdated", "updated"],
  ["updatedDate", "updated"],
  ["url", "link"],
  ["summary", "description"],
  ["categories", "category"],
  ["image", "cover"],
  ["thumbnail", "cover"],
  ["heroImage", "cover"],
  ["coverImage", "cover"],
  ["order", "seriesOrder"],
  ["level", "difficulty"],
]);

/** Reads a note's front matter, or throws every mistake in it with the key and the fix. */
export function readFrontMatter(source: string, file: string): FrontMatter {
  const { yaml, pairs } = parseYaml(source, file);
  const values: Partial<Record<Key, unknown>> = {};
  const written: Partial<Record<Key, string>> = {};
  const errors = new Map<string, string>();
  for (const { key, value } of pairs) {
    const name = String(key) as Key;
    if (!Object.hasOwn(schema.shape, name)) {
      errors.set(name, unknownKey(name, Object.keys(schema.shape), otherEngines.get(name)));
    } else if (isScalar(value) && value.type === "PLAIN" && /^\S/.test(value.comment ?? "")) {
      errors.set(
        name,
        localized({
          en: `${name} is cut short, as " #" begins a comment. Put the value in quotes.`,
          ko: `" #"부터는 주석이라서 ${name} 값이 중간에 잘립니다. 값을 따옴표로 감싸세요.`,
        }),
      );
    } else if (value && !(isScalar(value) && !String(value.value ?? "").trim())) {
      values[name] = asTyped(value);
      written[name] = yaml.slice(value.range[0], value.range[1]).trim();
    }
  }

  const { data, error } = schema.safeParse(values);
  for (const { path } of error?.issues ?? []) {
    const name = path[0] as Key;
    if (errors.has(name)) continue;
    errors.set(
      name,
      name in written
        ? `${localized({ en: `${name} cannot be ${written[name]}.`, ko: `${name}에는 ${written[name]} 값을 쓸 수 없습니다.` })} ${localized(fixes[name])}`
        : localized({
            en: 'title is missing. Add a line such as "title: My note".',
            ko: 'title이 없습니다. "title: 나의 노트" 같은 줄을 추가하세요.',
          }),
    );
  }
  if (data && errors.size === 0) return data;
  throw new Error([...errors.values()].map((message) => `${file}: ${message}`).join("\n"));
}

function parseYaml(
  source: string,
  file: string,
): { yaml: string; pairs: Pair<ParsedNode, ParsedNode | null>[] } {
  const block = /^\s*---([\s\S]*?\n)---/.exec(source);
  if (!block && /^\s*---/.test(source)) {
    throw new Error(
      localized({
        en: `${file}: the front matter is never closed. Add a line "---" after its last key.`,
        ko: `${file}: 프런트매터가 닫히지 않았습니다. 마지막 항목 다음 줄에 "---"를 넣으세요.`,
      }),
    );
  }
  if (!block) {
    throw new Error(
      localized({
        en: `${file}: title is missing. Begin the file with three lines: "---", "title: My note" and "---".`,
        ko: `${file}: title이 없습니다. 파일 맨 앞에 "---", "title: 나의 노트", "---" 세 줄을 넣으세요.`,
      }),
    );
  }
  const yaml = block[1];
  const { contents, errors } = parseDocument(yaml, { prettyErrors: false });
  if (errors.length > 0) {
    const before = yaml.slice(0, errors[0].pos[0] + 1).trimEnd();
    const line = source.slice(0, source.indexOf("---")).concat(before).split("\n").length;
    const lines = yaml.split("\n").slice(0, before.split("\n").length);
    const field = lines.findLast((each) => /^\w+:/.test(each))?.split(":")[0];
    throw new Error(
      localized({
        en: `${file}:${line}: ${field ?? "the front matter"} is not valid YAML (${errors[0].message}). Write each "key: value" once, with a space after the colon, close every bracket, and put quotes around text that holds ": " or begins with a sign.`,
        ko: `${file}:${line}: ${field ? `${field} 항목이` : "프런트매터가"} YAML 문법에 맞지 않습니다(${errors[0].message}). "키: 값"은 콜론 뒤를 띄어 키마다 한 번만 쓰고, 괄호는 모두 닫으세요. ": "가 들어 있거나 기호로 시작하는 값은 따옴표로 감싸세요.`,
      }),
    );
  }
  return { yaml, pairs: isMap(contents) ? contents.items : [] };
}

/** Scalars stay text, because YAML would turn the title 1.10 into the number 1.1. */
function asTyped(node: unknown): unknown {
  if (isSeq(node)) return node.items.map(asTyped);
  if (!isScalar(node)) return node;
  return (node.source ?? String(node.value)).normalize("NFC").replace(/\s+/g, " ").trim();
}

/** The first spelling of each tag. */
function distinctTags(names: string[]): string[] {
  const keys = names.map(tagKey);
  return names.filter((_, at) => keys[at] && keys.indexOf(keys[at]) === at);
}
