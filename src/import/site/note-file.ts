import { Document, isSeq } from "yaml";
import { localized } from "../../core/messages.ts";
import { readFrontMatter } from "../../site/content/front-matter.ts";
import type { SourceNote } from "../read-note.ts";

/** The text of an imported note. Keys that Puri has no use for stay in it as comments. */
export function noteFile({ facts, unusedKeys, code }: SourceNote, markdown: string): string {
  const { tags, draft, ...rest } = facts;
  const yaml = new Document({
    ...rest,
    tags: tags?.length ? tags : undefined,
    draft: draft || undefined,
  });
  const list = yaml.get("tags");
  if (isSeq(list)) list.flow = true;
  const comments = unusedKeys
    .flatMap(({ written }) => written.split(/[\n\u0085\u2028\u2029]/))
    .map((line) => `# ${line.replace(/(?!\t)\p{Cc}/gu, "")}\n`);
  const header = `---\n${yaml.toString({ lineWidth: 0, flowCollectionPadding: false })}${comments.join("")}---\n`;
  // Validating here fails this one note, instead of the whole build later.
  readFrontMatter(header, localized({ en: "its front matter", ko: "이 글의 프런트매터" }));
  return `${header}\n${markdown.replace(/^\n+/, "").trimEnd()}\n${code}`;
}
