import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { localized } from "../../core/messages.ts";
import { decoded } from "../markdown/published-url.ts";

/** A cover's path from its note, unless it is an address. Throws if there is no such file. */
export function coverBeside(
  cover: string | undefined,
  note: string,
  name: string,
): string | undefined {
  if (!cover || cover.startsWith("/") || URL.canParse(cover)) return undefined;
  const found = [cover, decoded(cover)].find((path) => existsSync(resolve(dirname(note), path)));
  if (found) return /^\.\.?\//.test(found) ? found : `./${found}`;
  throw new Error(
    localized({
      en: `${name}: cover is ${cover}, but there is no such file beside the note. Put it there, or correct its name.`,
      ko: `${name}: cover에 적은 ${cover} 파일이 노트 옆에 없습니다. 파일을 그 자리에 두거나 이름을 고치세요.`,
    }),
  );
}
