import { DomUtils, parseDocument } from "htmlparser2";
import { dayOf } from "./date.ts";
import type { Extracted } from "./facts.ts";
import { categoryPath } from "./filing.ts";
import { cleanLine } from "./front-matter.ts";

type Element = NonNullable<ReturnType<typeof DomUtils.findOne>>;

/** The classes of an article's body in Tistory's backups and skins, and in Notion's export. */
const BODY_CLASSES = [
  "contents_style",
  "tt_article_useless_p_margin",
  "article-view",
  "entry-content",
  "page-body",
];

export const isHtmlPage = (text: string): boolean =>
  /^\s*<(!doctype html|html|head|body)\b/i.test(text);

/** The article of a saved page, without the menus around it. */
export function readHtmlPage(html: string): Extracted {
  const page = parseDocument(html, { withStartIndices: true, withEndIndices: true });
  const all = DomUtils.findAll(() => true, page.children);
  const named = (name: string): Element[] => all.filter((element) => element.name === name);
  const classed = (name: string): Element | undefined =>
    all.find(({ attribs }) => attribs.class?.split(/\s+/).includes(name));
  const textOf = (element?: Element): string | undefined =>
    (element && cleanLine(DomUtils.textContent(element))) || undefined;
  const meta = (name: string): string | undefined =>
    cleanLine(
      named("meta").find(({ attribs }) => (attribs.property ?? attribs.name) === name)?.attribs
        .content ?? "",
    ) || undefined;
  const onlyArticle = named("article").length === 1 ? named("article")[0] : undefined;
  // An HTML fragment has no menus, so all of it is kept.
  const article = isHtmlPage(html)
    ? (BODY_CLASSES.map(classed).find(Boolean) ??
      onlyArticle ??
      named("main")[0] ??
      named("body")[0])
    : undefined;
  const [first, last] = [article?.children[0], article?.children.at(-1)];
  const tagList = classed("tags") ?? classed("tag_label");
  const tagLinks = all.filter(({ attribs }) => attribs.rel === "tag").map(textOf);
  const tags = tagLinks.length ? tagLinks : (textOf(tagList)?.split(/(?:^| )#|,/) ?? []);
  const days = [
    meta("article:published_time"),
    textOf(classed("date")),
    named("time")[0]?.attribs.datetime,
    textOf(named("time")[0]),
  ];
  const cover = classed("page-cover-image")?.attribs.src ?? meta("og:image");
  return {
    facts: {
      title:
        textOf(classed("title-article") ?? classed("page-title")) ??
        meta("og:title") ??
        textOf(named("title").find(({ parent }) => (parent as Element | null)?.name !== "svg")),
      date: days.map((text) => dayOf(text?.replace(/^@/, "") ?? "")).find(Boolean),
      tags: tags.filter((tag) => tag !== undefined),
      category: categoryPath(textOf(classed("category"))),
      // Tistory names its own logo for a post that has no image.
      cover: cover?.includes("/tistory_admin/") ? undefined : cover,
    },
    body: article ? html.slice(first?.startIndex ?? 0, (last?.endIndex ?? -1) + 1) : html,
  };
}
