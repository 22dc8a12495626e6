// The settings that make a site its author's own: their types, and their part of the schema.
import { z } from "astro/zod";
import { fixes } from "../config-errors.ts";
import { colourOf } from "./accent.ts";
import { hostOf } from "./hosts.ts";

export type Themed = string | { light: string; dark: string };

/** All but `host` are the values that giscus's set-up page gives. */
export interface Comments {
  /** "https://giscus.app", or the address of your own copy. */
  host: string;
  repo: string;
  repoId: string;
  category?: string;
  categoryId: string;
}

export interface CustomSettings {
  /** An image in the header, by its path from the site's folder. */
  logo?: Themed;
  /** The colour of links and buttons. It is darkened or lightened until it is readable. */
  accent?: Themed;
  /** Style sheets that follow the site's own, by their paths from the site's folder. */
  customCss?: string | readonly string[];
  /** HTML for the head of every page. */
  head?: string | readonly string[];
  /** Other hosts that pages may load frames, scripts, styles, fonts and media from, and call. */
  allowedHosts?: readonly string[];
  /** The address that a note's path is added to for "Edit this page". */
  editLink?: string;
  /** giscus comments under each note. They load when a reader asks. */
  comments?: Comments;
}

export function listOf(value: string | readonly string[] | undefined): readonly string[] {
  return typeof value === "string" ? [value] : (value ?? []);
}

export function byTheme(value: Themed): { light: string; dark: string } {
  return typeof value === "string" ? { light: value, dark: value } : value;
}

export const address: z.ZodString = z
  .string()
  .regex(/^https?:\/\/[^?#]+$/)
  .refine((url) => URL.canParse(url));

const themed = (one: z.ZodString): z.ZodType =>
  z.union([one, z.strictObject({ light: one, dark: one })]);
const oneOrMore = (one: z.ZodString): z.ZodType => z.union([one, z.array(one)]);

const fromGiscus = (attribute: string, pattern: RegExp, example: string): z.ZodString =>
  z
    .string()
    .regex(pattern)
    .register(fixes, {
      en: `Copy ${attribute} from the script that giscus's set-up page writes, as in "${example}".`,
      ko: `giscus 설정 페이지가 만들어 주는 스크립트에서 ${attribute} 값을 "${example}"처럼 옮겨 적으세요.`,
    });

const NODE_ID = /^[\w=+/-]+$/;

const comments = z.strictObject({
  host: z
    .string()
    .refine((host) => /^https?:\/\/[^/*]+\/?$/.test(host) && hostOf(host) !== undefined)
    .register(fixes, {
      en: 'Write "https://giscus.app", or the address of your own giscus, with no path.',
      ko: '"https://giscus.app"을 적거나, 직접 운영하는 giscus의 주소를 경로 없이 적으세요.',
    }),
  repo: fromGiscus("data-repo", /^[\w-]+\/[\w.-]+$/, "you/notes"),
  repoId: fromGiscus("data-repo-id", NODE_ID, "R_kgDO…"),
  category: z.string().optional(),
  categoryId: fromGiscus("data-category-id", NODE_ID, "DIC_kwDO…"),
} satisfies Record<keyof Comments, z.ZodType>);

export const customShape: Record<keyof CustomSettings, z.ZodType> = {
  logo: themed(z.string().regex(/\.(svg|png|jpe?g|webp|avif|gif)$/i))
    .optional()
    .register(fixes, {
      en: 'Write the path of an SVG, PNG, JPEG, WebP, AVIF or GIF file, as in "logo.svg", or { light: "…", dark: "…" }.',
      ko: 'SVG, PNG, JPEG, WebP, AVIF, GIF 파일의 경로를 "logo.svg"처럼 적거나, { light: "…", dark: "…" } 형태로 적으세요.',
    }),
  accent: themed(z.string().refine((colour) => colourOf(colour) !== undefined))
    .optional()
    .register(fixes, {
      en: 'Write a colour, as in "#0d9488", "teal", "rgb(13 148 136)" or "hsl(175 84% 32%)", or { light: "…", dark: "…" }.',
      ko: '색을 "#0d9488", "teal", "rgb(13 148 136)", "hsl(175 84% 32%)"처럼 적거나, { light: "…", dark: "…" } 형태로 적으세요.',
    }),
  customCss: oneOrMore(z.string().regex(/\.css$/))
    .optional()
    .register(fixes, {
      en: 'Put the rules in a .css file, and list its path, as in ["custom.css"].',
      ko: '스타일을 .css 파일에 쓰고, 그 경로를 ["custom.css"]처럼 적으세요.',
    }),
  head: oneOrMore(z.string()).optional().register(fixes, {
    en: `List tags as HTML, as in ['<meta name="robots" content="noai">'].`,
    ko: `태그를 ['<meta name="robots" content="noai">']처럼 HTML로 적으세요.`,
  }),
  allowedHosts: z
    .array(z.string().refine((host) => hostOf(host) !== undefined))
    .optional()
    .register(fixes, {
      en: 'List one host in each pair of quotes, as in ["www.youtube.com", "*.example.org"].',
      ko: '["www.youtube.com", "*.example.org"]처럼 따옴표마다 호스트를 하나씩 적으세요.',
    }),
  editLink: address
    .refine((url) => !/^https?:\/\/(www\.)?git(hub|lab)\.com(\/[^/]+){0,3}\/?$/.test(url))
    .optional()
    .register(fixes, {
      en: 'Write the address up to the branch, as in "https://github.com/you/notes/edit/main/".',
      ko: '"https://github.com/you/notes/edit/main/"처럼 브랜치까지의 주소를 적으세요.',
    }),
  comments: comments.optional().register(fixes, {
    en: 'Write { host: "https://giscus.app", repo: "you/notes", repoId: "…", category: "…", categoryId: "…" }.',
    ko: '{ host: "https://giscus.app", repo: "you/notes", repoId: "…", category: "…", categoryId: "…" } 형태로 적으세요.',
  }),
};
