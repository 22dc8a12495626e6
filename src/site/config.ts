import { z } from "astro/zod";
import { type Language, languages, type Text } from "../core/text.ts";
import { type LanguageId, programmingLanguages } from "../languages/registry.ts";
import { configFailure, errorsIn, fixes } from "./config-errors.ts";
import { address, type CustomSettings, customShape } from "./custom/settings.ts";

export interface Site extends CustomSettings {
  title: Text;
  /** One line. It heads the home page. */
  description: Text;
  author: Text;
  /** Where the site is published. A path in it becomes the base of every link. */
  url: string;
  /** The first is served at the root, the others under their code. */
  languages: readonly [Language, ...Language[]];
  /** The programming language that listings, tabs and the judge open in, until a reader chooses another. */
  codeLanguage?: LanguageId;
  /** Makes one line break in a note a line break on its page, as on velog. */
  lineBreaks?: boolean;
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
  /** The author's other places, shown with their icons in the footer and on the about page. */
  links?: readonly { name: Text; url: string }[];
  /** Where readers get this site's files, to judge in a terminal. */
  repository?: string;
  /** How many notes a page of a list holds. 12 unless given. */
  notesPerPage?: number;
}

const text = z
  .union([z.string(), z.partialRecord(z.enum(languages), z.string()).refine(isFilled)])
  .register(fixes, {
    en: 'Write text in quotes, or { en: "…", ko: "…" }.',
    ko: '글을 따옴표 안에 적거나 { en: "…", ko: "…" } 형태로 적으세요.',
  });
/** Inside a list, keys that the site does not use are ignored. */
const looseText = z.union([z.string(), z.record(z.string(), z.string()).refine(isFilled)]);

const languageIds = programmingLanguages.map(({ id }) => id);

const link = z.string().regex(/^(https?:\/\/.|mailto:.|\/(?!\/))/);

const schema = z.strictObject({
  title: text,
  description: text,
  author: text,
  url: address.clone().register(fixes, {
    en: 'Write a web address in full, as in "https://example.org/notes/".',
    ko: '웹 주소를 "https://example.org/notes/"처럼 처음부터 끝까지 적으세요.',
  }),
  languages: z
    .array(z.enum(languages))
    .min(1)
    .refine(isDistinct)
    .register(fixes, {
      en: `List one or more of ${languages.join(", ")}, each once, as in ["ko"].`,
      ko: `${languages.join(", ")} 중 하나 이상을 ["ko"]처럼 한 번씩만 적으세요.`,
    }),
  codeLanguage: z
    .enum(languageIds)
    .optional()
    .register(fixes, {
      en: `Write one of "${languageIds.join('", "')}", or remove it.`,
      ko: `"${languageIds.join('", "')}" 중 하나를 적거나 항목을 지우세요.`,
    }),
  lineBreaks: z.boolean().optional().register(fixes, {
    en: "Write true or false, without quotes.",
    ko: "따옴표 없이 true 또는 false를 적으세요.",
  }),
  featured: z.strictObject({ note: z.string(), figure: z.string() }).optional().register(fixes, {
    en: 'Write { note: "its-folder", figure: "its-name" }, or remove it.',
    ko: '{ note: "폴더 이름", figure: "그림 이름" } 형태로 적거나 항목을 지우세요.',
  }),
  pinned: z.array(z.string()).optional().register(fixes, {
    en: 'List folders of content/notes, as in ["first-note"].',
    ko: 'content/notes의 폴더 이름을 ["first-note"]처럼 적으세요.',
  }),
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
    .register(fixes, {
      en: 'Write [{ note: "its-folder", adds: "What it teaches" }], with each note once.',
      ko: '[{ note: "폴더 이름", adds: "배우는 내용" }] 형태로, 노트마다 한 번씩만 적으세요.',
    }),
  actions: z
    .array(z.object({ name: looseText, url: link }))
    .optional()
    .register(fixes, {
      en: 'Write [{ name: "Start here", url: "/notes/first-note/" }]. A url begins with https://, mailto: or /.',
      ko: '[{ name: "여기서 시작", url: "/notes/first-note/" }] 형태로 적으세요. url은 https://, mailto:, / 중 하나로 시작합니다.',
    }),
  links: z
    .array(z.object({ name: looseText, url: link }))
    .optional()
    .register(fixes, {
      en: 'Write [{ name: "GitHub", url: "https://github.com/…" }]. A url begins with https://, mailto: or /.',
      ko: '[{ name: "GitHub", url: "https://github.com/…" }] 형태로 적으세요. url은 https://, mailto:, / 중 하나로 시작합니다.',
    }),
  repository: address.optional().register(fixes, {
    en: 'Write a web address in full, as in "https://github.com/you/notes", or remove it.',
    ko: '웹 주소를 "https://github.com/you/notes"처럼 처음부터 끝까지 적거나 항목을 지우세요.',
  }),
  notesPerPage: z.number().refine(Number.isInteger).positive().optional().register(fixes, {
    en: "Write a whole number from 1, without quotes.",
    ko: "1 이상의 정수를 따옴표 없이 적으세요.",
  }),
  ...customShape,
} satisfies Record<keyof Site, z.ZodType>);

/** Validates `site.config.ts`, whose types nothing enforces during a build. */
export function defineSite(site: Site): Site {
  const errors = errorsIn(site, schema);
  if (errors.length > 0) throw configFailure(errors);
  return site;
}

function isFilled(record: object): boolean {
  return Object.keys(record).length > 0;
}

function isDistinct(items: string[]): boolean {
  return new Set(items).size === items.length;
}
