import { existsSync, readdirSync } from "node:fs";
import { localized } from "../../core/messages.ts";
import { solutionLanguage } from "../facts/baekjoon-hub.ts";
import { imageHash, isImageName } from "../images.ts";
import { IMAGE_MEGABYTES } from "./limits.ts";
import { readBytes } from "./read.ts";
import { isNoteName } from "./scaffolding.ts";
import type { InputFile, PathReport, Source } from "./walk.ts";

/**
 * The files, other than notes, of which nothing reached the site. `earlier` lists the folders of
 * notes that this run did not convert, whose images are known by the hashes in their names.
 */
export function unusedFiles(source: Source, earlier: string[]): PathReport[] {
  const names = earlier.filter(existsSync).flatMap((folder) => readdirSync(folder));
  const hashes = new Set(names.flatMap((name) => /-([\da-f]{8})\.\w+$/.exec(name)?.[1] ?? []));
  function isImported(image: InputFile): boolean {
    try {
      return hashes.size > 0 && hashes.has(imageHash(readBytes(image, IMAGE_MEGABYTES)));
    } catch {
      return false;
    }
  }
  return source.files.flatMap((file) => {
    const { path } = file;
    if (isNoteName(path) || source.used.has(path)) return [];
    if (path.endsWith("_config.yml"))
      return [
        {
          path,
          reason: localized({
            en: "read for the old site's addresses",
            ko: "예전 사이트의 주소를 알아내는 데만 썼습니다",
          }),
        },
      ];
    if (isImageName(path))
      return isImported(file)
        ? []
        : [
            {
              path,
              reason: localized({
                en: "an image that no note shows",
                ko: "어느 글에도 쓰이지 않은 이미지입니다",
              }),
            },
          ];
    const reason = solutionLanguage(path)
      ? localized({
          en: "code with no BaekjoonHub README beside it",
          ko: "같은 폴더에 백준허브 README가 없는 코드입니다",
        })
      : localized({ en: "not a note or an image", ko: "글도 이미지도 아닙니다" });
    return [{ path, reason }];
  });
}
