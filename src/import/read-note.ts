import { posix } from "node:path";
import { localized } from "../core/messages.ts";
import type { Language } from "../core/text.ts";
import { categoryKey, tagKey } from "../site/content/tags.ts";
import { isSolution, readBaekjoonHub, solutionSection } from "./facts/baekjoon-hub.ts";
import { dayOf, openingDay } from "./facts/date.ts";
import { ownDescription } from "./facts/description.ts";
import type { Extracted, Facts } from "./facts/facts.ts";
import { flavourOf } from "./facts/flavour.ts";
import { factsOfFrontMatter } from "./facts/from-front-matter.ts";
import { cleanLine, parseFrontMatter } from "./facts/front-matter.ts";
import { readHtmlPage } from "./facts/html-page.ts";
import { languageOf } from "./facts/language.ts";
import { readNotionProperties } from "./facts/notion.ts";
import { difficultyIn, problemOf, type Solved } from "./facts/problem.ts";
import {
  isGenericName,
  NOTION_ID,
  nameOf,
  openingHeading,
  titleOfName,
  unescaped,
} from "./facts/title.ts";
import { closingTags, pastedTitle } from "./pasted/post.ts";
import { slugOf } from "./site/slug.ts";
import { withIncludes } from "./source/includes.ts";
import { causeOf, readText } from "./source/read.ts";
import type { InputFile, Source } from "./source/walk.ts";
import type { Flavour } from "./text/convert.ts";

/** A source's note, with its body still in the source's own markup. */
export interface SourceNote {
  facts: Facts & { title: string; solver?: string };
  language?: Language;
  kind: Flavour | "baekjoonhub";
  /** The whole file. */
  text: string;
  body: string;
  /** The lines that its title was taken from, as they were typed. */
  typedTitle?: string;
  aliases: string[];
  /** Where its images are, by the Chirpy theme's or Typora's front matter. */
  mediaFolder?: string;
  /** Finished Markdown that follows the body. */
  code: string;
  hadStatement: boolean;
  unusedKeys: { key: string; written: string }[];
  warnings: string[];
}

/** A tag names a folder, so the site limits its length. */
const TAG_BYTES = 200;

/** The reader returns undefined for an empty file, and throws if it cannot read one. */
export function noteReader(
  source: Source,
  solved: Solved[],
): (file: InputFile) => SourceNote | undefined {
  const solutions = Map.groupBy(
    source.files.filter(({ path }) => isSolution(path)),
    ({ path }) => posix.dirname(path),
  );
  const top = source.folder.normalize("NFC").replaceAll("\\", "/");

  return (file) => {
    const text = readText(file);
    if (!text.trim()) return undefined;
    const path = posix.join(top, file.path);
    const name = nameOf(path);
    const header = parseFrontMatter(text);
    const hub = readBaekjoonHub(header.body);
    const isInVault = source.vaults.some((vault) => file.path.startsWith(vault));
    const flavour = hub ? "markdown" : flavourOf(path, header.body, isInVault, header.isPresent);
    const stated = factsOfFrontMatter(header, flavour === "jekyll");
    const whole =
      flavour === "jekyll" ? withIncludes(header.body, source.folder, file.path) : header.body;
    const own: Extracted = hub?.facts.title
      ? hub
      : extract(hub?.body ?? whole, flavour, path, stated.title, isInVault);
    const found = { ...hub?.facts, ...own.facts };

    const warnings = [];
    if (!header.isValid)
      warnings.push(
        localized({
          en: "its front matter is not valid YAML, and was read line by line",
          ko: "프런트매터가 YAML 문법에 맞지 않아 한 줄씩 읽었습니다.",
        }),
      );
    if (text.includes("\ufffd"))
      warnings.push(
        localized({
          en: "some characters in the source are broken, and show as \ufffd",
          ko: "원본에 깨진 글자가 있어 \ufffd 기호로 보입니다.",
        }),
      );
    const [mediaFolder] = header.take("media_subpath img_path typora-root-url");
    const unusedKeys = header.rest();
    const title = unescaped(stated.title ?? found.title ?? titleOfName(name));
    const closing = flavour === "pasted" ? closingTags(own.body) : undefined;
    const untagged = closing?.rest ?? own.body;
    const opening = openingDay(untagged);
    const date = stated.date ?? found.date ?? dayOf(name) ?? opening?.day;
    // The page shows its date, and the line would be taken for its summary.
    const body = opening && opening.day === date ? opening.rest : untagged;
    const badDate = unusedKeys.find(({ key }) => key === "date");
    if (badDate)
      warnings.push(
        localized({
          en: `"${badDate.written}" is not a day, year first. Write date: YYYY-MM-DD in the note`,
          ko: `"${badDate.written}" 값은 연도부터 적은 날짜가 아닙니다. 노트에 date: YYYY-MM-DD 형식으로 적으세요.`,
        }),
      );
    const tags = cleanTags(
      [stated, found, closing].flatMap((from) => from?.tags ?? []),
      warnings,
    );
    const category = checkedCategory(stated.category ?? found.category, warnings);
    const labels = [...tags, ...(category ?? [])];
    const updated = stated.updated ?? found.updated;

    const code = (hub ? (solutions.get(posix.dirname(file.path)) ?? []) : []).flatMap(
      (solution) => {
        source.used.add(solution.path);
        try {
          return [{ name: solution.path, code: readText(solution) }];
        } catch (error) {
          warnings.push(
            localized({
              en: `${posix.basename(solution.path)} is left out: ${causeOf(error)}`,
              ko: `${posix.basename(solution.path)} 파일은 가져오지 않았습니다. ${causeOf(error)}`,
            }),
          );
          return [];
        }
      },
    );
    const problem = problemOf(
      {
        // In a BaekjoonHub README, the link and the difficulty identify the judge. The title does
        // not.
        title: hub?.facts.number ? `[${found.difficulty ?? ""}]` : title,
        name: hub ? "" : name.replace(NOTION_ID, ""),
        folder: posix.join(posix.basename(top), posix.dirname(file.path)),
        tags: labels,
        body,
        number: stated.number ?? found.number,
        link: stated.link ?? found.link,
      },
      solved,
    );
    const graded =
      problem.number || problem.link ? [title, stated.description, ...labels].join(" ") : "";
    return {
      facts: {
        title,
        description: ownDescription(stated.description, body),
        date,
        updated: updated === date ? undefined : updated,
        ...problem,
        difficulty: stated.difficulty ?? found.difficulty ?? difficultyIn(graded),
        category,
        series: stated.series ?? found.series,
        seriesOrder: stated.seriesOrder,
        cover: stated.cover ?? found.cover,
        coverAlt: stated.coverAlt,
        tags,
        draft: stated.draft || /\/_drafts\//.test(path),
      },
      language: hub ? "ko" : languageOf(title, body),
      kind: hub ? "baekjoonhub" : flavour,
      text,
      body,
      typedTitle: own.typedTitle,
      aliases: ["aliases", "alias"].flatMap((key) =>
        header.peek(key).flatMap((value) => (header.isList(key) ? value : value.split(/, */))),
      ),
      mediaFolder,
      code: solutionSection(code),
      hadStatement: hub?.hadStatement ?? false,
      unusedKeys,
      warnings,
    };
  };
}

function extract(
  text: string,
  flavour: Flavour,
  path: string,
  stated: string | undefined,
  isInVault: boolean,
): Extracted {
  const page = flavour === "html" ? readHtmlPage(text) : { facts: {}, body: text };
  const known = stated ?? page.facts.title;
  const heading = openingHeading(page.body);
  const line = !heading && !known && flavour === "pasted" && pastedTitle(text);
  if (line) {
    return {
      facts: { title: cleanLine(line.title) },
      body: line.rest,
      typedTitle: `${line.title}\n`,
    };
  }
  if (!heading) return page;
  const repeats = slugOf(heading.text) === slugOf(known ?? titleOfName(nameOf(path)));
  // One of several top-level headings names a section. In a vault, a file's name is its title.
  const isTitle =
    !known && !isInVault && (heading.isOnly || isGenericName(path) || flavour === "notion");
  if (!repeats && !isTitle) return page;
  const { facts, body } =
    flavour === "notion"
      ? readNotionProperties(heading.rest)
      : { facts: page.facts, body: heading.rest };
  return {
    facts: { ...facts, title: known ?? heading.text },
    body,
    typedTitle: known ? undefined : heading.typed,
  };
}

function checkedCategory(path: string[] | undefined, warnings: string[]): string[] | undefined {
  if (!path || Buffer.byteLength(categoryKey(path)) <= TAG_BYTES) return path;
  warnings.push(
    localized({
      en: `the category "${path.join("/")}" is too long, and is left out`,
      ko: `"${path.join("/")}" 카테고리는 이름이 너무 길어 가져오지 않았습니다.`,
    }),
  );
  return undefined;
}

function cleanTags(written: string[], warnings: string[]): string[] {
  const tags = new Map<string, string>();
  for (const tag of written.map((each) => cleanLine(each).replace(/^#/, ""))) {
    const key = tagKey(tag);
    if (Buffer.byteLength(key) > TAG_BYTES)
      warnings.push(
        localized({
          en: `the tag "${tag}" is too long, and is left out`,
          ko: `"${tag}" 태그는 너무 길어서 뺐습니다.`,
        }),
      );
    else if (key && !tags.has(key)) tags.set(key, tag);
  }
  return [...tags.values()];
}
