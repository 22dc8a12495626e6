import { type Language, languages, type Text } from "../core/text.ts";
import { unknownKey } from "./content/unknown-key.ts";

export interface Site {
  title: Text;
  /** One line. It heads the home page. */
  description: Text;
  author: Text;
  /** Where the site is published. A path in it becomes the base of every link. */
  url: string;
  /** The first is served at the root, the others under their code. */
  languages: readonly [Language, ...Language[]];
  /** The live figure on the home page: a note's folder name, and a figure of its solver. */
  featured?: { note: string; figure: string };
  /** Notes that stay at the top of the home page, by folder name. */
  pinned?: readonly string[];
  /** Notes to read in order, by folder name, each with a line on what it adds. */
  studyPath?: readonly { note: string; adds: Text }[];
  /** The author's other places, shown in the footer and on the about page. */
  links?: readonly { name: Text; url: string }[];
  /** Where readers get this site's files, to judge in a terminal. */
  repository?: string;
  /** How many notes a page of a list holds. 12 unless given. */
  notesPerPage?: number;
}

interface Rule {
  accepts(value: unknown): boolean;
  fix: string;
  /** The keys that the value may have when it is an object. */
  keys?: readonly string[];
}

const text: Rule = {
  accepts: (value) =>
    typeof value === "string" ||
    (isRecord(value) &&
      Object.keys(value).length > 0 &&
      Object.values(value).every((each) => typeof each === "string")),
  fix: 'Write text in quotes, or { en: "…", ko: "…" }.',
  keys: languages,
};

const rules: Record<keyof Site, Rule> = {
  title: text,
  description: text,
  author: text,
  url: {
    accepts: isAddress,
    fix: 'Write a web address in full, as in "https://example.org/notes/".',
  },
  languages: {
    accepts: (list) =>
      Array.isArray(list) &&
      list.length > 0 &&
      new Set(list.filter((each) => languages.includes(each))).size === list.length,
    fix: `List one or more of ${languages.join(", ")}, each once, as in ["ko"].`,
  },
  featured: {
    accepts: (value) =>
      value === undefined ||
      (isRecord(value) && typeof value.note === "string" && typeof value.figure === "string"),
    fix: 'Write { note: "its-folder", figure: "its-name" }, or remove it.',
    keys: ["note", "figure"],
  },
  pinned: {
    accepts: (list) =>
      list === undefined || (Array.isArray(list) && list.every((each) => typeof each === "string")),
    fix: 'List folders of content/notes, as in ["first-note"].',
  },
  studyPath: {
    accepts: (list) =>
      list === undefined ||
      (Array.isArray(list) &&
        list.every(isStop) &&
        new Set(list.map(({ note }) => note.normalize("NFC"))).size === list.length),
    fix: 'Write [{ note: "its-folder", adds: "What it teaches" }], with each note once.',
  },
  links: {
    accepts: (list) => list === undefined || (Array.isArray(list) && list.every(isLink)),
    fix: 'Write [{ name: "GitHub", url: "https://github.com/…" }]. A url begins with https://, mailto: or /.',
  },
  repository: {
    accepts: (url) => url === undefined || isAddress(url),
    fix: 'Write a web address in full, as in "https://github.com/you/notes", or remove it.',
  },
  notesPerPage: {
    accepts: (count) => count === undefined || (Number.isInteger(count) && Number(count) > 0),
    fix: "Write a whole number from 1, without quotes.",
  },
};

/** Checks `site.config.ts`, whose types nothing enforces during a build. */
export function defineSite(site: Site): Site {
  const faults = unknownKeys(site, Object.keys(rules));
  for (const [name, { accepts, fix, keys }] of Object.entries(rules)) {
    const value: unknown = site[name as keyof Site];
    const strays = keys && isRecord(value) ? unknownKeys(value, keys) : [];
    faults.push(...strays.map((stray) => `in ${name}, ${stray}`));
    if (strays.length > 0 || accepts(value)) continue;
    const fault = value === undefined ? "is missing" : `cannot be ${JSON.stringify(value)}`;
    faults.push(`${name} ${fault}. ${fix}`);
  }
  if (faults.length > 0) {
    throw new Error(faults.map((fault) => `site.config.ts: ${fault}`).join("\n"));
  }
  return site;
}

function unknownKeys(value: object, known: readonly string[]): string[] {
  return Object.keys(value)
    .filter((key) => !known.includes(key))
    .map((key) => unknownKey(key, [...known]));
}

function isStop(stop: unknown): boolean {
  return isRecord(stop) && typeof stop.note === "string" && text.accepts(stop.adds);
}

function isLink(link: unknown): boolean {
  return (
    isRecord(link) &&
    text.accepts(link.name) &&
    typeof link.url === "string" &&
    /^(https?:\/\/.|mailto:.|\/(?!\/))/.test(link.url)
  );
}

function isAddress(url: unknown): boolean {
  return typeof url === "string" && /^https?:\/\/[^?#]+$/.test(url) && URL.canParse(url);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
