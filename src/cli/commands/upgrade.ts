import { join, resolve } from "node:path";
import { Failure } from "../../core/failure.ts";
import { localized, type Message } from "../../core/messages.ts";
import type { Command } from "../command.ts";
import { enclosingSite, engineRoot } from "../launcher/roots.js";
import { readEngine, UPGRADE } from "../site/engine.ts";
import { upgradeSite } from "../site/upgrade.ts";

function list(heading: Message, paths: string[]): void {
  if (paths.length > 0) console.log(`\n${localized(heading)}\n  ${paths.join("\n  ")}`);
}

export default {
  operands: {
    "[dir]": {
      en: "A site that puri init made (default: the one that you are in)",
      ko: "puri init으로 만든 사이트(기본: 지금 있는 사이트)",
    },
  },
  options: {
    force: {
      help: {
        en: "Also replace set-up files that you edited, or go back to an older version",
        ko: "직접 고친 설정 파일도 바꿉니다. 이전 버전으로 돌아갈 때도 씁니다",
      },
    },
  },
  details: {
    en: [
      "Run it from the newer package. It keeps content/, public/, solvers/, site.config.ts and",
      "your additions to package.json. Each engine file that you edited is named, and either stays",
      "or is kept in .puri/backup/. If anything fails, nothing is changed.",
    ],
    ko: [
      "새 패키지로 실행하세요. content/, public/, solvers/, site.config.ts와 package.json에 직접",
      "추가한 내용은 그대로 둡니다. 직접 고친 엔진 파일은 하나씩 알려 주고, 그대로 두거나",
      ".puri/backup/에 보관합니다. 도중에 실패하면 아무것도 바꾸지 않습니다.",
    ],
  },

  async run([dir], options) {
    const site = dir ? resolve(dir) : (enclosingSite(process.cwd()) ?? process.cwd());
    if (!options.force && engineRoot === join(site, "node_modules/puri-notes")) {
      throw new Failure(
        localized({
          en: `This is the engine that the site already has. Run the newer package: ${UPGRADE.en}`,
          ko: `사이트가 이미 쓰고 있는 엔진입니다. 새 패키지로 실행하세요: ${UPGRADE.ko}`,
        }),
      );
    }
    const engine = readEngine(engineRoot);
    const done = upgradeSite(site, engine, Boolean(options.force));
    console.log(
      localized({
        en: `Puri ${done.from} -> ${engine.version} in ${site}. Engine files: ${done.written} written, ${done.removed} removed.`,
        ko: `${site}의 Puri를 바꿨습니다(${done.from} -> ${engine.version}). 엔진 파일 ${done.written}개를 쓰고 ${done.removed}개를 지웠습니다.`,
      }),
    );
    if (done.hadEngineCopy) {
      console.log(
        localized({
          en: "The engine is now a package, whose tarball is in .puri/. Its docs will be in node_modules/puri-notes/docs/.",
          ko: "엔진은 이제 패키지이며 tarball은 .puri/에 있습니다. 문서는 node_modules/puri-notes/docs/에 설치됩니다.",
        }),
      );
    }
    list(
      {
        en: `Your edits to these no longer apply. Your versions are in ${done.backup}:`,
        ko: `다음 파일에서 고친 내용은 더 이상 적용되지 않습니다. 고친 파일은 ${done.backup}에 보관했습니다:`,
      },
      done.replaced,
    );
    list(
      {
        en: "Your edits stay in these, which the new engine does not change:",
        ko: "다음 파일은 새 엔진에서 바뀌지 않아 고친 내용이 그대로 남습니다:",
      },
      done.kept,
    );
    list(
      {
        en: "Your edits stay in these, though the new engine changes them. To take its versions, add --force:",
        ko: "다음 파일은 새 엔진에서 바뀌었지만 고친 내용을 그대로 두었습니다. 새 버전을 받으려면 --force를 붙이세요:",
      },
      done.outdated,
    );
    list(
      {
        en: "You added these, and they stay where they are:",
        ko: "직접 추가한 다음 파일은 그대로 두었습니다:",
      },
      done.added,
    );
    list(
      {
        en: "README.md is yours, and stays, but these links in it are now dead. The current text is in node_modules/puri-notes/templates/site/<language>/README.md:",
        ko: "README.md는 그대로 두었지만 그 안의 다음 링크는 이제 열리지 않습니다. 최신 내용은 node_modules/puri-notes/templates/site/<언어>/README.md에 있습니다:",
      },
      done.deadLinks,
    );
    console.log(
      localized({
        en: '\nRun "npm test" there, then commit.',
        ko: '\n그 폴더에서 "npm test"를 실행한 뒤 커밋하세요.',
      }),
    );
    return 0;
  },
} satisfies Command;
