import type { MarkdownInstance } from "astro";
import { localized } from "../../core/messages.ts";
import { type Language, languages } from "../../core/text.ts";
import { readUtf8 } from "../files.ts";

type AboutText = MarkdownInstance<{ title?: unknown; description?: unknown; pageText: unknown }>;

const files = import.meta.glob<AboutText>("/content/about/**/*.{md,mdx}");
const pathOf = (language: Language): string => `/content/about/${language}.md`;

for (const path of Object.keys(files)) {
  if (!languages.map(pathOf).includes(path)) {
    const names = languages.map((language) => pathOf(language).slice(1));
    throw new Error(
      localized({
        en: `${path.slice(1)}: the about page is ${names.join(" or ")}. Rename this file.`,
        ko: `${path.slice(1)}: 소개 페이지의 파일은 ${names.join(" 또는 ")}입니다. 이 파일의 이름을 바꾸세요.`,
      }),
    );
  }
  readUtf8(path.slice(1));
}

export const hasAbout: boolean = Object.keys(files).length > 0;

/** The about page's text in `language`, or in another where it has no translation. */
export async function aboutText(
  language: Language,
): Promise<{ text: AboutText; writtenIn: Language }> {
  const writtenIn = [language, ...languages].find((each) => pathOf(each) in files) ?? language;
  return { text: await files[pathOf(writtenIn)](), writtenIn };
}
