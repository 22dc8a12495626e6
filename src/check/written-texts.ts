import { type Program, parse } from "acorn";
import { simple } from "acorn-walk";
import { localized } from "../core/messages.ts";
import type { Language } from "../core/text.ts";
import { solverLanguage } from "../languages/registry.ts";
import type { SourceFile } from "../problems/cut.ts";
import { withoutTypes } from "../problems/edits/scoped.ts";
import { type Check, refuse } from "./check.ts";
import { isLanguage } from "./texts.ts";

function treeOf({ text }: SourceFile): Program | undefined {
  try {
    const options = { ecmaVersion: "latest", sourceType: "module", locations: true } as const;
    return parse(withoutTypes(text), options);
  } catch {
    // Loading it has reported that, if anything imports it.
    return undefined;
  }
}

function faultsIn(file: SourceFile, wanted: readonly Language[]): string[] {
  const faults: string[] = [];
  const tree = treeOf(file);
  if (!tree) return faults;
  simple(tree, {
    ObjectExpression({ properties, loc }) {
      const keys = properties.map((each) => {
        if (each.type !== "Property" || each.computed) return "";
        return each.key.type === "Identifier"
          ? each.key.name
          : String("value" in each.key && each.key.value);
      });
      const missing = wanted.find((language) => !keys.includes(language));
      if (!missing || keys.length === 0 || !keys.every(isLanguage)) return;
      faults.push(
        localized({
          en: `${file.path}:${loc?.start.line}: this text has no "${missing}". Add ${missing}: "…" to it.`,
          ko: `${file.path}:${loc?.start.line}: 이 문구에 "${missing}" 번역이 없습니다. ${missing}: "…" 항목을 추가하세요.`,
        }),
      );
    },
  });
  return faults;
}

/** Reads the source, so it also finds the caption of a step that no input here reaches. */
export const writtenTextsAreWhole: Check = ({ path, languages, sources }) => [
  {
    file: `${path}/`,
    name: {
      en: `writes every caption and label in ${languages.join(" and ")}`,
      ko: `캡션과 이름표가 빠짐없이 사이트의 언어(${languages.join(", ")})로 적혀 있는지`,
    },
    verify: () =>
      refuse(
        sources.own
          .filter(({ language }) => language === solverLanguage)
          .flatMap((file) => faultsIn(file, languages)),
      ),
  },
];
