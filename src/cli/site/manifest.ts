import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../core/failure.ts";
import { localized } from "../../core/messages.ts";
import { MANIFEST } from "../../site/content/samples.ts";
import { readJson } from "../../site/files.ts";
import type { Engine } from "./engine.ts";
import { SECTIONS, type Sections } from "./packages.ts";

/** What a site received from the engine. An upgrade compares the site with it to find edits. */
export interface Manifest {
  /** In format 1 the files are a copy of the whole engine. In format 2 they hold its tarball. */
  format: 1 | 2;
  version: string;
  /** The notes that the site began with. */
  samples: string[];
  package: Sections;
  files: Record<string, string>;
}

/** Git on Windows changes line ends, which is no edit. */
export function hashOf(content: Buffer | string): string {
  const bytes = Buffer.from(content).toString("latin1").replaceAll("\r\n", "\n");
  return createHash("sha256").update(bytes, "latin1").digest("hex");
}

export function manifestOf({ version, sections, files }: Engine, samples: string[]): Manifest {
  const hashes = [...files].map(([path, content]) => [path, hashOf(content)]);
  return { format: 2, version, samples, package: sections, files: Object.fromEntries(hashes) };
}

export function readManifest(site: string): Manifest {
  const file = join(site, MANIFEST);
  if (!existsSync(file)) {
    throw new Failure(
      localized({
        en: `${site} has no ${MANIFEST}. Name a folder that "puri init" made, or restore that file.`,
        ko: `${site}에 ${MANIFEST} 파일이 없습니다. "puri init"으로 만든 폴더를 적거나 이 파일을 복원하세요.`,
      }),
    );
  }
  const manifest = readJson<Manifest | null>(file);
  if (Number(manifest?.format) > 2) {
    throw new Failure(
      localized({
        en: `A newer Puri wrote ${file}. Upgrade from the newest package.`,
        ko: `${file} 파일은 더 새로운 버전의 Puri가 만들었습니다. 최신 패키지로 업그레이드하세요.`,
      }),
    );
  }
  const whole =
    manifest?.version && manifest.files && SECTIONS.every((key) => manifest.package?.[key]);
  if (!whole || Object.keys(manifest.files).some((path) => path.split(/[\\/]/).includes(".."))) {
    throw new Failure(
      localized({
        en: `${file} is damaged. Restore it from git.`,
        ko: `${file} 파일이 손상되었습니다. git에서 복원하세요.`,
      }),
    );
  }
  return manifest;
}
