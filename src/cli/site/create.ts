import { readdirSync, statSync } from "node:fs";
import { basename } from "node:path";
import { Failure } from "../../core/failure.ts";
import { localized } from "../../core/messages.ts";
import { MANIFEST } from "../../site/content/samples.ts";
import { apply, asJson } from "../../site/files.ts";
import { readEngine, UPGRADE } from "./engine.ts";
import { manifestOf } from "./manifest.ts";
import { lockFor } from "./packages.ts";
import { type Choices, notesIn, starterFiles } from "./starter.ts";

function refuseUnlessFree(folder: string): void {
  let names: string[];
  try {
    if (!statSync(folder).isDirectory())
      throw new Error(localized({ en: "it is a file", ko: "같은 이름의 파일이 있습니다" }));
    names = readdirSync(folder).filter((name) => name !== ".git");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return;
    const cause =
      code === "ENOTDIR"
        ? localized({
            en: "a part of that path is a file",
            ko: "경로의 중간에 폴더가 아닌 파일이 있습니다",
          })
        : message;
    throw new Failure(
      localized({
        en: `Cannot make a site in ${folder}: ${cause}. Name a new or empty folder.`,
        ko: `${folder}에 사이트를 만들 수 없습니다. ${cause}. 새 폴더나 빈 폴더를 적으세요.`,
      }),
    );
  }
  if (names.length === 0) return;
  const hint = names.includes(".puri")
    ? localized({
        en: ` To give this site a newer engine, run there: ${UPGRADE.en}`,
        ko: ` 이 사이트의 엔진을 새 버전으로 바꾸려면 그 폴더에서 다음을 실행하세요: ${UPGRADE.ko}`,
      })
    : "";
  throw new Failure(
    localized({
      en: `${folder} is not empty: it holds ${JSON.stringify(names[0])}. Name a new or empty folder.${hint}`,
      ko: `${folder} 폴더가 비어 있지 않습니다(${JSON.stringify(names[0])} 있음). 새 폴더나 빈 폴더를 적으세요.${hint}`,
    }),
  );
}

/** Makes a site in `folder` from the package at `source`. */
export function createSite(source: string, folder: string, choices: Choices): void {
  refuseUnlessFree(folder);
  const engine = readEngine(source);
  const title = basename(folder).normalize("NFC");
  const name =
    title
      .toLowerCase()
      .match(/[a-z][a-z0-9]*/g)
      ?.join("-")
      .slice(0, 100) ?? "my-notes";
  const own = { name, private: true, type: "module", ...engine.sections };
  const starter = starterFiles(source, title, choices);
  apply(
    folder,
    new Map([
      ...starter,
      ...engine.files,
      ["package.json", asJson(own)],
      ["package-lock.json", asJson(lockFor(own, engine.lock))],
      [MANIFEST, asJson(manifestOf(engine, notesIn(starter)))],
    ]),
  );
}
