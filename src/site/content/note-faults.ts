import { readUtf8 } from "../files.ts";
import { coverBeside } from "./cover-file.ts";
import { readFrontMatter } from "./front-matter.ts";

/** What is wrong with the front matter of a note as it is saved now. `path` is from content/notes. */
export function faultIn(folder: string, path: string): string | undefined {
  const [file, name] = [`${folder}/${path}`, `content/notes/${path}`];
  try {
    coverBeside(readFrontMatter(readUtf8(file, name), name).cover, file, name);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
