import { z } from "astro/zod";
import { Failure } from "../core/failure.ts";
import { type Language, languages, type Text } from "../core/text.ts";
import { type LanguageId, programmingLanguages } from "../languages/registry.ts";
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
  /** The programming language that listings and the judge open in, until a reader chooses another. */
  codeLanguage?: LanguageId;
  /** The live figure on the home page: a note's folder name, and a figure of its solver. */
  featured?: { note: string; figure: string };
  /** Notes that stay at the top of the home page, by folder name. */
  pinned?: readonly string[];
  /**
   * Notes to read in order, by folder name, each with a line on what it adds. A `topic` heads its
   * note and those after it. `figure` names the one that gives the note its picture.
   */
  studyPath?: readonly { note: string; adds: Text; topic?: Text; figure?: string }[];
  /** Buttons under the home page's heading. A url that begins with / is a page in the reader's language. */
  actions?: readonly { name: Text; url: string }[];
  /** The author's other places, shown in the footer and on the about page. */
  links?: readonly { name: Text; url: string }[];
  /** Where readers get this site's files, to judge in a terminal. */
  repository?: string;
  /** How many notes a page of a list holds. 12 unless given. */
  notesPerPage?: number;
}

type Issue = z.core.$ZodIssue;

const text = z
  .union([z.string(), z.partialRecord(z.enum(languages), z.string()).refine(isFilled)])
  .describe('Write text in quotes, or { en: "…", ko: "…" }.');
/** Inside a list, keys that the site does not use are ignored. */
const looseText = z.union([z.string(), z.record(z.string(), z.string()).refine(isFilled)]);
const address = z
  .string()
  .regex(/^https?:\/\/[^?#]+$/)
  .refine((url) => URL.canParse(url));

const languageIds = programmingLanguages.map(({ id }) => id);

/** Each key's description is the fix that its error gives. */
const link = z.string().regex(/^(https?:\/\/.|mailto:.|\/(?!\/))/);

const schema = z.strictObject({
  title: text,
  description: text,
  author: text,
  url: address.describe('Write a web address in full, as in "https://example.org/notes/".'),
  languages: z
    .array(z.enum(languages))
    .min(1)
    .refine(isDistinct)
    .describe(`List one or more of ${languages.join(", ")}, each once, as in ["ko"].`),
  codeLanguage: z
    .enum(languageIds)
    .optional()
    .describe(`Write one of "${languageIds.join('", "')}", or remove it.`),
  featured: z
    .strictObject({ note: z.string(), figure: z.string() })
    .optional()
    .describe('Write { note: "its-folder", figure: "its-name" }, or remove it.'),
  pinned: z
    .array(z.string())
    .optional()
    .describe('List folders of content/notes, as in ["first-note"].'),
  studyPath: z
    .array(
      z.object({
        note: z.string().normalize("NFC"),
        adds: looseText,
        topic: looseText.optional(),
        figure: z.string().optional(),
      }),
    )
    .refine((stops) => isDistinct(stops.map(({ note }) => note)))
    .optional()
    .describe('Write [{ note: "its-folder", adds: "What it teaches" }], with each note once.'),
  actions: z
    .array(z.object({ name: looseText, url: link }))
    .optional()
    .describe(
      'Write [{ name: "Start here", url: "/notes/first-note/" }]. A url begins with https://, mailto: or /.',
    ),
  links: z
    .array(z.object({ name: looseText, url: link }))
    .optional()
    .describe(
      'Write [{ name: "GitHub", url: "https://github.com/…" }]. A url begins with https://, mailto: or /.',
    ),
  repository: address
    .optional()
    .describe('Write a web address in full, as in "https://github.com/you/notes", or remove it.'),
  notesPerPage: z
    .number()
    .refine(Number.isInteger)
    .positive()
    .optional()
    .describe("Write a whole number from 1, without quotes."),
} satisfies Record<keyof Site, z.ZodType>);

/** Validates `site.config.ts`, whose types nothing enforces during a build. */
export function defineSite(site: Site): Site {
  const issues = schema.safeParse(site).error?.issues ?? [];
  const byKey = Map.groupBy(issues, ({ path }) => path[0] as keyof Site | undefined);
  const errors = [...byKey].flatMap(([key, found]) => messagesFor(site, key, found));
  if (errors.length > 0) {
    throw new Failure(errors.map((error) => `site.config.ts: ${error}`).join("\n"));
  }
  return site;
}

/** A misspelt key is reported alone, since it is the likely cause of the value's other issues. */
function messagesFor(site: Site, key: keyof Site | undefined, issues: Issue[]): string[] {
  const unknown = issues.flatMap(unknownKeysIn);
  if (key === undefined) {
    if (unknown.length === 0)
      return ["defineSite takes an object, as in defineSite({ title: … })."];
    return unknown.map((name) => unknownKey(name, Object.keys(schema.shape)));
  }
  if (unknown.length > 0) {
    const known = key === "featured" ? schema.shape.featured.unwrap().keyof().options : languages;
    return unknown.map((name) => `in ${key}, ${unknownKey(name, known)}`);
  }
  const cause = site[key] === undefined ? "is missing" : `cannot be ${JSON.stringify(site[key])}`;
  return [`${key} ${cause}. ${schema.shape[key].description}`];
}

function unknownKeysIn(issue: Issue): string[] {
  if (issue.code === "invalid_union") return issue.errors.flat().flatMap(unknownKeysIn);
  return issue.code === "unrecognized_keys" ? issue.keys : [];
}

function isFilled(record: object): boolean {
  return Object.keys(record).length > 0;
}

function isDistinct(items: string[]): boolean {
  return new Set(items).size === items.length;
}
