import { createMarkdownProcessor } from "@astrojs/markdown-remark";
import type { PageText } from "./page-text.ts";
import { markdownProcessor } from "./processor.ts";

type Settings = Parameters<typeof markdownProcessor>[1];

/** What the site makes of a Markdown note's body. */
export async function renderNote(
  body: string,
  { language = "en", ...settings }: Settings & { language?: string } = {},
): Promise<{ html: string; pageText: PageText }> {
  const site = { root: "/site", base: "/", languages: ["en", "ko"] } as const;
  const { options } = markdownProcessor(site, settings);
  const processor = await createMarkdownProcessor({ ...options, syntaxHighlight: false });
  const fileURL = new URL(`file:///site/content/notes/a/${language}.md`);
  const { code, metadata } = await processor.render(body, { fileURL });
  return { html: code, pageText: metadata.frontmatter.pageText };
}
