import { isUtf8 } from "node:buffer";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "../core/failure.ts";
import { localized } from "../core/messages.ts";

/** Contents by path. Paths start at a site's root, and use `/` on every system. */
export type Files = Map<string, Buffer | string>;

/** As `Files`, and `undefined` removes a file. */
export type Changes = Map<string, Buffer | string | undefined>;

export const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export function readIfThere(file: string): Buffer | undefined {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : undefined;
}

/** A file that is published as it is, so it must be UTF-8. `name` is its path in a message. */
export function readUtf8(file: string, name = file): string {
  const bytes = readFileSync(file);
  if (isUtf8(bytes)) return bytes.toString();
  throw new Failure(
    localized({
      en: `${name} is not saved as UTF-8, so its text would be garbled. Save it again as UTF-8: in Notepad, File > Save As > Encoding.`,
      ko: `${name} 파일이 UTF-8로 저장되어 있지 않아 글자가 깨집니다. UTF-8로 다시 저장하세요. 메모장에서는 파일 > 다른 이름으로 저장 > 인코딩에서 고릅니다.`,
    }),
  );
}

export function readJson<Value>(file: string): Value {
  try {
    return JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new Failure(
      localized({
        en: `Cannot read ${file}: ${(error as Error).message}. Fix or restore it.`,
        ko: `${file} 파일을 읽을 수 없습니다: ${(error as Error).message}. 파일을 고치거나 복원하세요.`,
      }),
    );
  }
}

/** The files at or under a path. */
export function pathsUnder(root: string, path: string): string[] {
  const found = statSync(join(root, path), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [path] : [];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => pathsUnder(root, `${path}/${name}`));
}

function remove(root: string, path: string): void {
  rmSync(join(root, path));
  for (
    let up = dirname(path);
    up !== "." && !readdirSync(join(root, up)).length;
    up = dirname(up)
  ) {
    rmdirSync(join(root, up));
  }
}

/** Makes every change, or none. If `finish` throws, they are undone too. */
export function apply(root: string, changes: Changes, finish?: () => void): void {
  const undo: (() => void)[] = [];
  // With a listener, a signal waits until the writes below are over.
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  const wait = (): void => {};
  for (const signal of signals) process.on(signal, wait);
  try {
    for (const [path, content] of changes) {
      const file = join(root, path);
      const made = content !== undefined && mkdirSync(dirname(file), { recursive: true });
      if (made) undo.push(() => rmSync(made, { recursive: true, force: true }));
      const before = readIfThere(file);
      if (before) {
        undo.push(() => {
          mkdirSync(dirname(file), { recursive: true });
          if (!readIfThere(file)?.equals(before)) writeFileSync(file, before);
        });
      } else if (!existsSync(file)) {
        undo.push(() => rmSync(file, { force: true }));
      }
      if (content !== undefined) writeFileSync(file, content);
      else if (before) remove(root, path);
    }
    finish?.();
  } catch (error) {
    for (const step of undo.reverse()) step();
    if (error instanceof Failure) throw error;
    const { message } = error as Error;
    throw new Failure(
      localized({
        en: `Cannot write in ${root}: ${message}. Nothing was changed. Check the path, its permissions and the free space.`,
        ko: `${root} 폴더에 쓸 수 없습니다: ${message}. 바뀐 것은 없습니다. 경로와 권한, 남은 공간을 확인하세요.`,
      }),
      1,
    );
  } finally {
    for (const signal of signals) process.off(signal, wait);
  }
}
