import { type CodeLanguage, codeLanguages, WHOLE_PROGRAM } from "../../src/core/listing.ts";
import { regionsOf } from "../../src/site/code/regions.ts";

/** What a solver's tabs lack: each TypeScript region that is empty, and each step left unlit. */
export async function gapsInTabs(slug: string): Promise<string[]> {
  const originals = await regionsOf(slug, "ts");
  if (!originals) throw new Error(`solvers/${slug} has no solve.ts.`);
  const gaps: string[] = [];
  for (const language of Object.keys(codeLanguages) as CodeLanguage[]) {
    const regions = await regionsOf(slug, language);
    for (const [name, original] of Object.entries(originals)) {
      const lines = regions?.[name] ?? [];
      if (lines.length === 0) gaps.push(`${language} ${name}`);
      if (name === WHOLE_PROGRAM) continue;
      const lit = lines.flatMap(({ steps }) => steps ?? []);
      for (const step of new Set(original.flatMap(({ steps }) => steps ?? []))) {
        if (!lit.includes(step)) gaps.push(`${language} ${name}: ${step}`);
      }
    }
  }
  return gaps;
}
