import { isMap, isScalar, isSeq, parseDocument } from "yaml";
import { tagKey } from "./tags.ts";
import { unknownKey } from "./unknown-key.ts";

export interface FrontMatter {
  title: string;
  description?: string;
  /** Midnight in UTC of the day that was written. */
  date?: Date;
  updated?: Date;
  number?: number;
  /** The address of the problem's statement. */
  link?: string;
  difficulty?: string;
  tags: string[];
  draft: boolean;
  solver?: string;
}

/** `read` gives undefined for a value that it cannot use. */
interface Field {
  read(node: unknown): unknown;
  fix: string;
}

/** A tag names a folder, and disks stop at 255 bytes. */
const TAG_BYTES = 200;

const fields: Record<keyof FrontMatter, Field> = {
  title: { read: text, fix: 'Write text, as in title: "[BOJ] Two pointers".' },
  description: { read: text, fix: 'Write text, as in description: "One sentence."' },
  date: { read: day, fix: "Write a real day, year first, as in date: 2021-03-07." },
  updated: { read: day, fix: "Write a real day, year first, as in updated: 2021-03-07." },
  link: {
    read: address,
    fix: "Write a web address in full, as in link: https://example.org/1000.",
  },
  number: { read: wholeNumber, fix: "Write a whole number from 1, as in number: 1000." },
  difficulty: { read: text, fix: "Write text, as in difficulty: Gold 4." },
  tags: { read: tagList, fix: "Write a list of short names, as in tags: [dfs, two pointers]." },
  draft: { read: yesOrNo, fix: "Write draft: true or draft: false." },
  solver: { read: text, fix: "Write the name of a folder in solvers/." },
};

/** What other blog engines call the same things. */
const elsewhere = new Map([
  ["pubDate", "date"],
  ["pubDatetime", "date"],
  ["published", "date"],
  ["modDatetime", "updated"],
  ["lastUpdated", "updated"],
  ["updatedDate", "updated"],
  ["url", "link"],
  ["summary", "description"],
  ["category", "tags"],
  ["categories", "tags"],
  ["level", "difficulty"],
]);

/** Reads a note's front matter, or throws every mistake in it with the field and the fix. */
export function readFrontMatter(source: string, file: string): FrontMatter {
  const block = /^\s*---([\s\S]*?\n)---/.exec(source);
  if (!block) {
    throw new Error(
      `${file}: title is missing. Begin the file with three lines: "---", "title: My note" and "---".`,
    );
  }
  const yaml = block[1];
  const { contents, errors } = parseDocument(yaml, { prettyErrors: false });
  if (errors.length > 0) {
    const before = yaml.slice(0, errors[0].pos[0] + 1).trimEnd();
    const line = source.slice(0, source.indexOf("---")).concat(before).split("\n").length;
    const lines = yaml.split("\n").slice(0, before.split("\n").length);
    const field = lines.findLast((each) => /^\w+:/.test(each))?.split(":")[0] ?? "the front matter";
    throw new Error(
      `${file}:${line}: ${field} is not valid YAML (${errors[0].message}). Write each "key: value" once, close every bracket, and put quotes around text that holds ": " or begins with a sign.`,
    );
  }

  const data: Record<string, unknown> = { tags: [], draft: false };
  const faults = new Map<string, string>();
  for (const { key, value } of isMap(contents) ? contents.items : []) {
    const name = String(key);
    if (!Object.hasOwn(fields, name)) {
      faults.set(name, unknownKey(name, Object.keys(fields), elsewhere.get(name)));
    } else if (isScalar(value) && value.type === "PLAIN" && /^\S/.test(value.comment ?? "")) {
      faults.set(name, `${name} is cut short, as " #" begins a comment. Put the value in quotes.`);
    } else if (value && !(isScalar(value) && !String(value.value ?? "").trim())) {
      const { read, fix } = fields[name as keyof FrontMatter];
      data[name] = read(value);
      const written = yaml.slice(value.range[0], value.range[1]).trim();
      if (data[name] === undefined) faults.set(name, `${name} cannot be ${written}. ${fix}`);
    }
  }
  if (data.title === undefined && !faults.has("title")) {
    faults.set("title", 'title is missing. Add a line such as "title: My note".');
  }
  if (faults.size > 0) {
    throw new Error([...faults.values()].map((fault) => `${file}: ${fault}`).join("\n"));
  }
  return data as unknown as FrontMatter;
}

/** The value as it was typed: YAML would make 1.1 of the title 1.10. */
function text(node: unknown): string | undefined {
  if (!isScalar(node)) return undefined;
  return (node.source ?? String(node.value)).normalize("NFC").replace(/\s+/g, " ").trim();
}

/** A time and a zone may follow. They are dropped, so the day stays the one that was written. */
function day(node: unknown): Date | undefined {
  const parts = /^(\d{4}) ?[-./년] ?(\d\d?) ?[-./월] ?(\d\d?)[.일]?(?:[T ]\d\d?:\d\d.*)?$/.exec(
    text(node) ?? "",
  );
  if (!parts) return undefined;
  const [year, month, date] = parts.slice(1).map(Number);
  const found = new Date(Date.UTC(year, month - 1, date));
  return found.getUTCFullYear() === year && found.getUTCMonth() === month - 1 ? found : undefined;
}

function wholeNumber(node: unknown): number | undefined {
  const digits = /^#?(\d{1,15})번?$/.exec(text(node) ?? "")?.[1];
  return Number(digits) || undefined;
}

function address(node: unknown): string | undefined {
  const written = text(node) ?? "";
  return /^https?:\/\//i.test(written) && URL.canParse(written) ? written : undefined;
}

function yesOrNo(node: unknown): boolean | undefined {
  const answer = text(node) ?? "";
  if (/^(true|yes)$/i.test(answer)) return true;
  return /^(false|no)$/i.test(answer) ? false : undefined;
}

function tagList(node: unknown): string[] | undefined {
  const isText = isScalar(node) && typeof node.value === "string";
  const names = isSeq(node) ? node.items.map(text) : isText && text(node)?.split(/ ?[,，] ?/);
  if (!names) return undefined;
  const tags = new Map<string, string>();
  for (const name of names) {
    if (name === undefined) return undefined;
    const key = tagKey(name);
    if (new TextEncoder().encode(key).length > TAG_BYTES) return undefined;
    if (key && !tags.has(key)) tags.set(key, name);
  }
  return [...tags.values()];
}
