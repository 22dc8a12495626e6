import { relative, resolve } from "node:path";
import { Failure } from "../../core/failure.ts";
import { localized, messageLanguage } from "../../core/messages.ts";
import { type Language, languages, type Text } from "../../core/text.ts";
import { loadSite } from "../../site/build/load-site.ts";
import type { Command } from "../command.ts";
import { engineRoot } from "../launcher/roots.js";
import { createSite } from "../site/create.ts";

/** A path as it must be typed after `cd`. */
function typed(path: string): string {
  const safe = path.startsWith("-") ? `./${path}` : path;
  if (/^[\p{L}\p{N}_./-]+$/u.test(safe)) return safe;
  return process.platform === "win32" ? `"${safe}"` : `'${safe.replaceAll("'", "'\\''")}'`;
}

/** `language` is the site's first. */
function nextSteps(folder: string, language: Language): string {
  const path = relative(process.cwd(), folder);
  const cd = path && `  cd ${typed(path.startsWith("..") ? folder : path)}\n`;
  const steps: Text = {
    en: `Your site is in ${folder}. To see it (the first run installs its packages):

${cd}  npm start

1. Put your title and name in site.config.ts.
2. Write a note in content/notes/first-note/${language}.md. README.md has one to copy.
3. Check it with npm test. npm run build writes the site to dist/.
4. To publish, set Settings > Pages > Source to "GitHub Actions" in a GitHub repository,
   and push. README.md has the commands.`,
    ko: `${folder}에 사이트를 만들었습니다. 다음 명령으로 열어 보세요. 처음에는 패키지를 설치합니다.

${cd}  npm start

1. site.config.ts에 제목과 이름을 적습니다.
2. content/notes/first-note/${language}.md에 노트를 씁니다. 예시는 README.md에 있습니다.
3. npm test로 노트를 검사합니다. npm run build는 dist/에 사이트를 만듭니다.
4. 배포하려면 GitHub 저장소에서 Settings > Pages > Source를 "GitHub Actions"로 바꾸고
   푸시합니다. 명령은 README.md에 있습니다.`,
  };
  return localized(steps);
}

export default {
  operands: {
    "<dir>": {
      en: "A new or empty folder (a lone .git may be in it)",
      ko: "새 폴더나 빈 폴더(.git만 들어 있어도 됩니다)",
    },
  },
  options: {
    lang: {
      value: languages.join("|"),
      help: {
        en: "The site's one language (default: both, with English at the root)",
        ko: "사이트를 이 언어로만 만듭니다(기본: 두 언어 모두, 첫 화면은 영어)",
      },
    },
    empty: {
      help: {
        en: "Leave out the notes and solvers that come with Puri",
        ko: "Puri에 들어 있는 노트와 솔버를 뺍니다",
      },
    },
  },
  details: {
    en: [
      "The site holds the engine as a tarball, with locked versions. Its first command, such",
      'as "npm start", installs them. "puri upgrade" brings a newer engine later.',
    ],
    ko: [
      '사이트에는 엔진의 tarball과 고정된 패키지 버전이 들어갑니다. "npm start" 같은 명령을',
      '처음 실행할 때 이것을 설치합니다. 나중에 "puri upgrade"로 새 엔진을 받을 수 있습니다.',
    ],
  },

  async run([dir], options) {
    if (!dir.trim())
      throw new Failure(
        localized({
          en: '<dir> is blank. Name a folder, or write "." for this one.',
          ko: '<폴더> 인자가 비어 있습니다. 폴더 이름을 적거나, 지금 폴더에 만들려면 "."을 적으세요.',
        }),
      );
    const chosen = options.lang ? ([messageLanguage()] as const) : languages;
    const folder = resolve(dir);
    createSite(engineRoot, folder, {
      languages: chosen,
      empty: Boolean(options.empty),
      config: await loadSite(engineRoot),
    });
    console.log(nextSteps(folder, chosen[0]));
    return 0;
  },
} satisfies Command;
