import { existsSync } from "node:fs";
import { localized } from "../../core/messages.ts";
import { particle } from "../../core/particle.ts";
import { didYouMean, suggest } from "../../core/suggest.ts";
import { say, type Text } from "../../core/text.ts";
import { MANIFEST, sampleSlugs } from "../content/samples.ts";
import type { Note } from "../notes.ts";

const warned = new Set<string>();

/**
 * True, with a warning, if the config names a sample note that has been deleted. A clone of the
 * repository has no record of its samples, so there any missing name counts unless it looks like a
 * misspelling of another note's.
 */
export function isDeletedSample(key: string, slug: string, notes: Note[]): boolean {
  const slugs = notes.map((note) => note.slug);
  if (slugs.includes(slug.normalize("NFC"))) return false;
  if (existsSync(MANIFEST) ? !sampleSlugs().includes(slug) : suggest(slug, slugs)) return false;
  const warning = localized({
    en: `site.config.ts: ${key} names "${slug}", which is gone. Remove it from there.`,
    ko: `site.config.ts: ${key}에 적힌 "${slug}" 노트가 이제 없습니다. 설정에서도 지우세요.`,
  });
  // The page of each language asks again.
  if (!warned.has(warning)) console.warn(warning);
  warned.add(warning);
  return true;
}

/** The note that a key of the config names. */
export function configuredNote(
  key: string,
  slug: string,
  notes: Note[],
  kind: Text = { en: "note", ko: "노트" },
): Note {
  const note = notes.find((each) => each.slug === slug.normalize("NFC"));
  if (note) return note;
  const slugs = notes.map((each) => each.slug);
  const likely = suggest(slug, slugs);
  const fix = likely
    ? didYouMean(likely)
    : {
        en: "Name a folder of content/notes, or remove it.",
        ko: "content/notes에 있는 폴더의 이름을 적거나 이 항목을 지우세요.",
      };
  throw new Error(
    localized({
      en: `site.config.ts: ${key} names "${slug}", which is no published ${say(kind, "en")}. ${fix.en}`,
      ko: `site.config.ts: ${key}에 적힌 "${slug}" 이름으로 게시된 ${particle(say(kind, "ko"), "이/가")} 없습니다. ${fix.ko}`,
    }),
  );
}
