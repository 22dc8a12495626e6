// The Node side of the registry. Nothing that runs in a browser may import it.

import { existsSync, realpathSync } from "node:fs";
import { extname } from "node:path";
import { localized } from "../core/messages.ts";
import { readSourceFile, type SourceText } from "../runtime/native/source.ts";
import type { Toolchain } from "../runtime/native/toolchain.ts";
import type { ProgrammingLanguage } from "./language.ts";
import { type LanguageId, programmingLanguages } from "./registry.ts";

const extensionsOf = ({ extensions, alsoCompiles = {} }: ProgrammingLanguage): string[] => [
  ...extensions,
  ...Object.values(alsoCompiles),
];

/** The endings of the files that some toolchain takes. */
export const compiledExtensions: readonly string[] = programmingLanguages.flatMap(extensionsOf);

/** The language whose toolchain takes a file of this name. */
export function languageCompiling(file: string): ProgrammingLanguage<LanguageId> | undefined {
  const extension = extname(file).toLowerCase();
  return programmingLanguages.find((language) => extensionsOf(language).includes(extension));
}

export async function toolchainOf({ id }: ProgrammingLanguage): Promise<Toolchain> {
  return (await import(`./${id}/toolchain.ts`)).toolchain;
}

/** Throws when no toolchain takes the file. */
export function requireLanguage(file: string): ProgrammingLanguage<LanguageId> {
  const language = languageCompiling(file);
  if (language) return language;
  throw new Error(
    localized({
      en: `Cannot run ${file}: its name must end in ${compiledExtensions.join(", ")}.`,
      ko: `${file} 파일을 실행할 수 없습니다. 확장자가 ${compiledExtensions.join(", ")} 중 하나여야 합니다.`,
    }),
  );
}

/** Throws when the file is missing. */
export function sourceAt(file: string): SourceText {
  if (!existsSync(file))
    throw new Error(
      localized({
        en: `Cannot run ${file}: there is no such file.`,
        ko: `${file} 파일이 없어 실행할 수 없습니다.`,
      }),
    );
  return { path: realpathSync(file), text: readSourceFile(file) };
}
