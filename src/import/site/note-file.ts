import { Document, isSeq } from "yaml";
import { localized } from "../../core/messages.ts";
import { readFrontMatter } from "../../site/content/front-matter.ts";
import type { SourceNote } from "../read-note.ts";
import type { Converted } from "../text/convert.ts";

/** The text of an imported note. Keys that Puri has no use for stay in it as comments. */
export function noteFile(
  { facts, unusedKeys, code }: SourceNote,
  { markdown, cover }: Converted,
): string {
  const { tags, draft, category, cover: written, coverAlt, ...rest } = facts;
  const yaml = new Document({
    ...rest,
    // As text, a slash would part a name such as CI/CD.
    category: category?.some((name) => name.includes("/")) ? category : category?.join("/"),
    cover,
    coverAlt: cover && coverAlt,
    tags: tags?.length ? tags : undefined,
    draft: draft || undefined,
  });
  for (const list of [yaml.get("tags"), yaml.get("category")]) if (isSeq(list)) list.flow = true;
  const lost = written && !cover ? [{ written: `cover: ${written}` }] : [];
  const comments = [...unusedKeys, ...lost]
    .flatMap(({ written }) => written.split(/[\n\u0085\u2028\u2029]/))
    .map((line) => `# ${line.replace(/(?!\t)\p{Cc}/gu, "")}\n`);
  const header = `---\n${yaml.toString({ lineWidth: 0, flowCollectionPadding: false })}${comments.join("")}---\n`;
  // Validating here fails this one note, instead of the whole build later.
  readFrontMatter(header, localized({ en: "its front matter", ko: "이 글의 프런트매터" }));
  return `${header}\n${markdown.replace(/^\n+/, "").trimEnd()}\n${code}`;
}
