import { localized } from "../../core/messages.ts";
import { languages } from "../../core/text.ts";

const NOTE = new RegExp(`^[^/]+/(${languages.join("|")})\\.mdx?$`);
export const NOTE_OR_IMAGE = /\.(mdx?|png|jpe?g|gif|webp|avif|svg)$/i;
/** The bundler reads a file's path as a web address. Plain Markdown does not go through it. */
const UNBUNDLED = /^[^/]*[#?%][^/]*\/.*\.(mdx|png|jpe?g|gif|webp|avif|svg)$/i;

/**
 * Picks the notes from the paths in content/notes, and reports text files that would go
 * unpublished.
 */
export function sortFiles(paths: string[]): { notes: string[]; faults: string[] } {
  const notes: string[] = [];
  const faults: string[] = [];
  const taken = new Map<string, string>();
  const names = languages.map((language) => `${language}.md`);
  for (const path of paths.toSorted()) {
    if (UNBUNDLED.test(path)) {
      faults.push(
        localized({
          en: `content/notes/${path}: images and .mdx files cannot be read from a folder whose name holds #, ? or %. Rename the folder. The title may keep those signs.`,
          ko: `content/notes/${path}: 폴더 이름에 #, ?, % 기호가 있으면 그 안의 이미지와 .mdx 파일을 읽을 수 없습니다. 폴더 이름을 바꾸세요. 제목에는 이 기호를 그대로 써도 됩니다.`,
        }),
      );
    }
    if (!/\.(mdx?|markdown)(\.txt)?$/i.test(path) || /(^|\/)\./.test(path)) continue;
    if (NOTE.test(path)) {
      const id = path.replace(/\.mdx?$/, "");
      // Compared as a case-insensitive file system would.
      const key = id.normalize("NFC").toLowerCase();
      const twin = taken.get(key);
      if (twin) {
        faults.push(
          localized({
            en: `content/notes/${path}: content/notes/${twin} is the same note in the same language. Keep one of the two.`,
            ko: `content/notes/${path}: content/notes/${twin} 파일과 노트도 언어도 같습니다. 둘 중 하나만 남기세요.`,
          }),
        );
      }
      taken.set(key, path);
      notes.push(path);
    } else if (!/(^|\/)_/.test(path)) {
      const folder = path.split("/").at(-2) ?? path.replace(/\.\w+$/, "");
      faults.push(
        localized({
          en: `content/notes/${path}: a note is a folder with a file for each language. Move it to content/notes/${folder}/ as ${names.join(" or ")} (.mdx for figures), or begin its name with _ if it is no note.`,
          ko: `content/notes/${path}: 노트는 폴더 하나에 언어별 파일을 두는 형태입니다. 이 파일을 content/notes/${folder}/ 폴더로 옮기고 이름을 ${names.join(" 또는 ")}로 바꾸세요(그림을 넣으려면 .mdx). 노트가 아니라면 이름 앞에 _를 붙이세요.`,
        }),
      );
    }
  }
  return { notes, faults };
}
