// What `puri new` says that it wrote, and what to do next.

import { join, relative } from "node:path";
import type { Message } from "../../core/messages.ts";
import type { Language, Text } from "../../core/text.ts";
import { engineRoot } from "../launcher/roots.js";
import { projectRoot } from "../project.ts";
import type { Request } from "./request.ts";

export const NOTHING_WRITTEN = { en: "Nothing was written.", ko: "파일은 만들지 않았습니다." };

const guide = (page: string): string => relative(projectRoot, join(engineRoot, "docs", page));

function report(slug: string, paths: string[], ...more: Message[]): Text {
  const list = paths.map((path) => `  ${path}`).join("\n");
  const rest = (language: Language): string => more.map((text) => `\n${text[language]}`).join("");
  return {
    en: `Wrote, in ${projectRoot}:\n${list}\n
Run npm start and open /notes/${slug}/. The page follows each save.${rest("en")}`,
    ko: `${projectRoot}에 다음 파일을 만들었습니다.\n${list}\n
npm start를 실행하고 /notes/${slug}/ 페이지를 여세요. 저장할 때마다 바뀝니다.${rest("ko")}`,
  };
}

const check = (slug: string): Message => ({
  en: `Check it with: npm run puri -- check ${slug}`,
  ko: `검사: npm run puri -- check ${slug}`,
});

export function afterExample({ slug, plain }: Request, paths: string[]): Text {
  const page = guide("guides/writing-a-solver.md");
  const replace = {
    en: `It solves a small problem for you to replace with yours: ${page} shows how.`,
    ko: `작은 예시 문제가 들어 있습니다. ${page}를 보며 내 문제로 바꿔 보세요.`,
  };
  return plain ? report(slug, paths) : report(slug, paths, replace, check(slug));
}

/** `kept` has the files of a note that was there before. */
export function afterProgram(
  slug: string,
  paths: string[],
  hasFormat: boolean,
  kept: string[] = [],
): Text {
  const [problem, formats] = [`solvers/${slug}/problem.ts`, guide("reference/formats.md")];
  const format = hasFormat
    ? {
        en: `Put the problem's real limits in ${problem}, then delete its line "guessed: true".`,
        ko: `${problem}의 제한을 문제에 맞게 고친 뒤 "guessed: true" 줄을 지우세요.`,
      }
    : {
        en: `For generated tests, write the format in ${problem}: ${formats} shows how.`,
        ko: `테스트를 자동으로 만들려면 ${formats}를 보며 ${problem}에 형식을 적으세요.`,
      };
  const notes = kept.map((path) =>
    path.endsWith(".mdx")
      ? {
          en: `${path} is unchanged, and now ends with the judge. Add <Playground /> and <Stepper /> where you want them.`,
          ko: `${path} 파일은 그대로이며, 글 끝에 채점기가 붙습니다. 원하는 곳에 <Playground />와 <Stepper />를 넣으세요.`,
        }
      : {
          en: `${path} is unchanged, and now ends with the live input and the judge.`,
          ko: `${path} 파일은 그대로이며, 글 끝에 입력 창과 채점기가 붙습니다.`,
        },
  );
  return report(slug, paths, ...notes, format, check(slug));
}
