import { createReadStream } from "node:fs";
import { decodeText } from "../core/decode.ts";
import { Failure } from "../core/failure.ts";
import { localized, type Message } from "../core/messages.ts";

/** The most bytes that a UTF-16 code unit or a byte order mark takes in any encoding we read. */
const BYTES_PER_CHARACTER = 3;

const REASONS: Record<string, Message> = {
  ENOENT: {
    en: "there is no such file. Check the path.",
    ko: "그런 파일이 없습니다. 경로를 확인하세요.",
  },
  EISDIR: {
    en: "it is a folder. Name a file inside it.",
    ko: "파일이 아니라 폴더입니다. 그 안의 파일을 적으세요.",
  },
  EACCES: {
    en: "permission is denied. Check who may read it.",
    ko: "읽을 권한이 없습니다. 권한을 확인하세요.",
  },
};

/**
 * The text of a file, or of standard input for `-`. Stops reading and returns undefined as soon as
 * the text is certain to be over `limit` characters.
 */
export async function readText(path: string, limit: number): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > (limit + 1) * BYTES_PER_CHARACTER) return undefined;
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    const reason = localized(REASONS[code] ?? message);
    const name = JSON.stringify(path);
    throw new Failure(
      localized({
        en: `Cannot read ${path === "-" ? "standard input" : name}: ${reason}`,
        ko: `${path === "-" ? "표준 입력을" : `${name} 파일을`} 읽을 수 없습니다. ${reason}`,
      }),
    );
  }
  return decodeText(Buffer.concat(chunks));
}
