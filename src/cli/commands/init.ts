import { relative, resolve } from "node:path";
import { Failure } from "../../core/failure.ts";
import { messageLanguage } from "../../core/messages.ts";
import { type Language, languages, say, type Text } from "../../core/text.ts";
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

function nextSteps(folder: string, language: Language): string {
  const path = relative(process.cwd(), folder);
  const cd = path && `  cd ${typed(path.startsWith("..") ? folder : path)}\n`;
  const steps: Text = {
    en: `Your site is in ${folder}. To see it (the first run installs its packages):

${cd}  npm start

1. Put your title and name in site.config.ts.
2. Write a note in content/notes/first-note/en.md. README.md has one to copy.
3. Check it with npm test. npm run build writes the site to dist/.
4. To publish, set Settings > Pages > Source to "GitHub Actions" in a GitHub repository,
   and push. README.md has the commands.`,
    ko: `${folder}에 사이트를 만들었습니다. 다음 명령으로 열어 보세요. 처음에는 패키지를 설치합니다.

${cd}  npm start

1. site.config.ts에 제목과 이름을 적습니다.
2. content/notes/first-note/ko.md에 노트를 씁니다. 예시는 README.md에 있습니다.
3. npm test로 노트를 검사합니다. npm run build는 dist/에 사이트를 만듭니다.
4. 배포하려면 GitHub 저장소에서 Settings > Pages > Source를 "GitHub Actions"로 바꾸고
   푸시합니다. 명령은 README.md에 있습니다.`,
  };
  return say(steps, language);
}

export default {
  operands: { "<dir>": "A new or empty folder (a lone .git may be in it)" },
  options: {
    lang: {
      value: languages.join("|"),
      help: "The site's one language (default: both, with English at the root)",
    },
    empty: { help: "Leave out the notes and solvers that come with Puri" },
  },
  details: [
    "The site holds the engine as a tarball, with locked versions. Its first command, such",
    'as "npm start", installs them. "puri upgrade" brings a newer engine later.',
  ].join("\n"),

  async run([dir], options) {
    if (!dir.trim()) throw new Failure('<dir> is blank. Name a folder, or write "." for this one.');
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
