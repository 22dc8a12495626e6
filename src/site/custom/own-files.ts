import { statSync } from "node:fs";
import { join } from "node:path";

/** A file that the config names, from the site's folder or from public/. */
export function ownFile(root: string, written: string): string | undefined {
  const path = written.trim().replaceAll("\\", "/");
  return [join(root, path), join(root, "public", path)].find((file) =>
    statSync(file, { throwIfNoEntry: false })?.isFile(),
  );
}
