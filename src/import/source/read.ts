import { readFileSync, statSync } from "node:fs";
import { decodeText } from "../../core/decode.ts";
import { localized, type Message } from "../../core/messages.ts";
import { NOTE_MEGABYTES } from "./limits.ts";
import type { InputFile } from "./walk.ts";

const MISSING = {
  en: "there is no such file or folder. Check the path.",
  ko: "그런 파일이나 폴더가 없습니다. 경로를 확인하세요.",
};
const CAUSES: Record<string, Message> = {
  ENOENT: MISSING,
  ENOTDIR: MISSING,
  EACCES: {
    en: "permission is denied. Check who may read it.",
    ko: "읽을 권한이 없습니다. 권한을 확인하세요.",
  },
};

export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return localized(CAUSES[code] ?? message);
}

export function readBytes({ disk }: InputFile, megabytes: number): Buffer {
  const size = statSync(disk).size / 1e6;
  if (size > megabytes) {
    const shown = Math.ceil(size * 10) / 10;
    throw new Error(
      localized({
        en: `it is ${shown} MB, and the limit is ${megabytes} MB. Split or shrink it.`,
        ko: `크기가 ${shown} MB여서 한도인 ${megabytes} MB를 넘습니다. 파일을 나누거나 줄이세요.`,
      }),
    );
  }
  return readFileSync(disk);
}

/** The file's text, with no byte order mark and with LF line endings. */
export function readText(file: InputFile): string {
  const bytes = readBytes(file, NOTE_MEGABYTES);
  const text = decodeDamaged(bytes);
  // A binary file may be read as UTF-16, which gives lone surrogates and private-use characters.
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they mark a binary file
  const unreadable = text.match(/[\0-\x07\x0e-\x19\ufffd\p{Cs}\p{Co}]/gu)?.length ?? 0;
  if (unreadable > 2 && unreadable * 20 > text.length) {
    throw new Error(
      localized({
        en: "it is not text in UTF-8, UTF-16 or CP949. Save it as UTF-8.",
        ko: "UTF-8, UTF-16, CP949로 저장된 텍스트가 아닙니다. UTF-8로 저장하세요.",
      }),
    );
  }
  return text.replace(/^\ufeff+/, "").replace(/\r{1,2}\n|\r/g, "\n");
}

/** UTF-8 with one corrupt byte is detected as CP949, which would garble all of its Hangul. */
function decodeDamaged(bytes: Buffer): string {
  const text = decodeText(bytes);
  if (!text.includes("\ufffd")) return text;
  const utf8 = bytes.toString();
  return utf8.split("\ufffd").length < text.split("\ufffd").length ? utf8 : text;
}
