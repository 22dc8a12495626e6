import { localized } from "../../core/messages.ts";
import { particle } from "../../core/particle.ts";
import type { Drawings, LiveSolver } from "../../core/solver.ts";
import { didYouMean, suggest } from "../../core/suggest.ts";
import type { Language } from "../../core/text.ts";
import { bundled } from "../../problems/bundled.ts";
import { loadDrawings, loadSolver } from "../../problems/loader.ts";

/** Outside a note, a component is told its solver and language. */
export interface NoteProps {
  solver?: string;
  language?: Language;
}

export interface NoteContext {
  language: Language;
  solver: LiveSolver & Drawings;
  /** The file to name in an error. */
  place: string;
}

function noteLanguage(locals: App.Locals): Language {
  return locals.note?.language ?? "en";
}

/** The solver and language that a component in MDX works with. */
export async function noteContext(
  tag: string,
  locals: App.Locals,
  props: NoteProps = {},
): Promise<NoteContext> {
  const { note } = locals;
  const language = props.language ?? noteLanguage(locals);
  const place = note ? `content/notes/${note.slug}/${language}.mdx` : "site.config.ts";
  const slug = props.solver ?? note?.solver;
  if (!slug) {
    throw new Error(
      localized({
        en:
          `${place}: <${tag}> needs a solver, and this note has none. ` +
          `Add solvers/${note?.slug}/, or name a folder with "solver:" in the front matter.`,
        ko: `${place}: <${tag}> 컴포넌트에는 솔버가 필요한데 이 노트에는 없습니다. solvers/${note?.slug}/ 폴더를 만들거나, 프런트매터의 "solver:"에 폴더 이름을 적으세요.`,
      }),
    );
  }
  return {
    language,
    place,
    solver: { ...(await loadSolver(bundled(slug))), ...(await loadDrawings(bundled(slug))) },
  };
}

const KOREAN_KINDS = { figure: "그림", region: "영역", value: "값", mark: "표식" };

/** MDX props are not type-checked, so a name written there is checked here, at build. */
export function checkName(
  note: NoteContext,
  what: keyof typeof KOREAN_KINDS,
  name: unknown,
  known: string[],
): string {
  if (typeof name === "string" && known.includes(name)) return name;
  const likely = typeof name === "string" && suggest(name, known);
  const choices =
    known.length > 0
      ? {
          en: `Use one of: ${known.join(", ")}.`,
          ko: `다음 중 하나를 쓰세요: ${known.join(", ")}.`,
        }
      : { en: "Add one there first.", ko: "먼저 그 폴더에 하나 만드세요." };
  const fix = likely ? didYouMean(likely) : choices;
  throw new Error(
    localized({
      en: `${note.place}: no ${what} named "${name ?? ""}" in solvers/${note.solver.slug}. ${fix.en}`,
      ko: `${note.place}: solvers/${note.solver.slug}에는 "${name ?? ""}" ${particle(KOREAN_KINDS[what], "이/가")} 없습니다. ${fix.ko}`,
    }),
  );
}
