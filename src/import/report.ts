import { localized, type Message } from "../core/messages.ts";
import { counted, grouped, type Text } from "../core/text.ts";
import type { PlanStep } from "./plan.ts";
import type { NoteSummary } from "./render.ts";
import type { ImportResult } from "./run.ts";

const KINDS: Record<NoteSummary["kind"], Text> = {
  baekjoonhub: { en: "BaekjoonHub", ko: "백준허브" },
  jekyll: "Jekyll",
  obsidian: "Obsidian",
  notion: "Notion",
  html: "HTML",
  markdown: "Markdown",
  pasted: { en: "plain text", ko: "일반 텍스트" },
};
/** A longer list would push the rest off the screen. */
const SHORT_LIST = 20;

const placeOf = ({ slug, file }: PlanStep): string => `content/notes/${slug}/${file}`;
/** A file's name may hold a line break, or a terminal's escape code. */
const printable = (line: string): string => line.replace(/\p{Cc}/gu, " ");

/**
 * The long lists come first, so that the failures and the counts are still on screen at the end.
 */
export function report(
  { steps, written, skipped, failed }: ImportResult,
  { isDryRun, isVerbose }: { isDryRun: boolean; isVerbose: boolean },
): string {
  const lines: string[] = [];
  function list(heading: Message, items: string[], isWhole = isVerbose): void {
    if (!items.length) return;
    const shown = isWhole ? items : items.slice(0, SHORT_LIST);
    const more = items.length - shown.length;
    lines.push(`${localized(heading)}:`, ...shown.map((item) => `  ${item}`));
    if (more)
      lines.push(
        localized({
          en: `  … and ${grouped(more)} more (--verbose lists them)`,
          ko: `  … 외 ${grouped(more)}개(--verbose를 붙이면 모두 나옵니다)`,
        }),
      );
    lines.push("");
  }
  const those = (wanted: PlanStep["action"]): PlanStep[] =>
    steps.filter(({ action }) => action === wanted);
  const moved = (step: PlanStep): string => `${step.source.path} → ${placeOf(step)}`;
  const notes = [...written.values()];
  const total = (count: (note: NoteSummary) => number | boolean): number =>
    notes.reduce((sum, note) => sum + Number(count(note)), 0);

  list(
    isDryRun ? { en: "Plan", ko: "가져올 노트" } : { en: "Notes", ko: "노트" },
    [...written].map(([step, { solver }]) => {
      const marks = [
        step.action === "update" && localized({ en: "update", ko: "갱신" }),
        step.isDraft && localized({ en: "draft", ko: "초안" }),
        solver && localized({ en: `solver ${solver}`, ko: `솔버 ${solver}` }),
      ].filter(Boolean);
      return moved(step) + (marks.length ? ` (${marks.join(", ")})` : "");
    }),
    isDryRun || isVerbose,
  );
  list(
    { en: "Left out", ko: "건너뛴 파일" },
    skipped.map(({ path, reason }) => `${path}: ${reason}`),
    true,
  );
  list(
    { en: "Copies of another file", ko: "다른 파일과 내용이 같은 파일" },
    those("copy").map(moved),
  );
  list(
    {
      en: "Changed at the source, and left as they are here (delete a note's folder to import it anew)",
      ko: "원본이 바뀌었지만 그대로 둔 노트(새로 가져오려면 노트의 폴더를 지우세요)",
    },
    those("keep").map(moved),
  );
  // A second run has nothing to convert, so a warning that is cut here could not be seen again.
  list(
    { en: "Warnings", ko: "경고" },
    [...written].flatMap(([step, { warnings }]) =>
      warnings.map((warning) => `${step.source.path}: ${warning}`),
    ),
    true,
  );
  list(
    {
      en: "Pages that differ from their source (read each, and edit the note if it is wrong)",
      ko: "원본과 다른 페이지(하나씩 읽어 보고, 틀렸다면 노트를 고치세요)",
    },
    [...written].flatMap(([step, { differences }]) =>
      differences.length ? [moved(step), ...differences.map((line) => `  ${line}`)] : [],
    ),
    true,
  );
  list(
    { en: "Failed", ko: "가져오지 못한 파일" },
    failed.map(({ path, reason }) => `${path}: ${reason}`),
    true,
  );

  const added = [...written].filter(([{ action }]) => action === "add").map(([, note]) => note);
  const kinds = [...Map.groupBy(added, ({ kind }) => localized(KINDS[kind]))].map(
    ([kind, { length }]) =>
      localized({ en: `${grouped(length)} ${kind}`, ko: `${kind} ${grouped(length)}편` }),
  );
  const byKind = kinds.length ? ` (${kinds.join(", ")})` : "";
  lines.push(
    localized({
      en: `${isDryRun ? "Would import" : "Imported"} ${counted(added.length, "note")}${byKind}.`,
      ko: `노트 ${grouped(added.length)}편을 ${isDryRun ? "가져올 예정입니다" : "가져왔습니다"}${byKind.trim()}.`,
    }),
  );
  /** In English the count opens the line, with its noun. In Korean it takes the place of "#". */
  function count(
    amount: number,
    { en: [noun, rest], ko }: { en: [string, string]; ko: string },
  ): void {
    const line = { en: `${counted(amount, noun)} ${rest}`, ko: ko.replace("#", grouped(amount)) };
    if (amount) lines.push(`  ${localized(line)}`);
  }
  /** A Korean verb for what was done, or in a dry run for what will be. */
  const did = (past: string, planned: string): string => (isDryRun ? planned : past);
  const keys = [...new Set(notes.flatMap(({ unusedKeys }) => unusedKeys))];
  count(those("update").length, {
    en: ["note", "updated from a changed source"],
    ko: `원본이 바뀐 노트 #편을 ${did("갱신했습니다", "갱신합니다")}`,
  });
  count(those("same").length, {
    en: ["note", "already imported"],
    ko: "노트 #편은 이미 가져온 것입니다",
  });
  count(those("keep").length, {
    en: ["note", "changed at the source and left alone"],
    ko: `노트 #편은 원본이 바뀌었지만 그대로 ${did("두었습니다", "둡니다")}`,
  });
  count(those("copy").length, {
    en: ["file", "the same as another, imported once"],
    ko: `파일 #개는 다른 파일과 내용이 같아 한 번만 ${did("가져왔습니다", "가져옵니다")}`,
  });
  count(
    total(({ solver }) => !!solver),
    {
      en: ["note", "with a playground and a judge"],
      ko: "노트 #편에는 입력 창과 채점기가 붙습니다",
    },
  );
  count([...written.keys()].filter(({ isDraft }) => isDraft).length, {
    en: ["draft", "that the built site leaves out"],
    ko: "초안 #편은 빌드한 사이트에 나오지 않습니다",
  });
  count(
    total(({ isDated }) => !isDated),
    {
      en: ["note", "with no date"],
      ko: "노트 #편에는 날짜가 없습니다",
    },
  );
  count(
    total(({ hadStatement }) => hadStatement),
    {
      en: ["problem statement", "left out, as the judge's text is not yours to republish"],
      ko: `문제 설명 #개는 채점 사이트의 저작물이라 ${did("뺐습니다", "뺍니다")}`,
    },
  );
  count(
    total(({ images }) => images),
    {
      en: ["local image", "copied"],
      ko: `이미지 파일 #개를 ${did("복사했습니다", "복사합니다")}`,
    },
  );
  count(
    total(({ remoteImages }) => remoteImages),
    {
      en: ["remote image", "kept by address, not downloaded"],
      ko: `외부 이미지 #개는 내려받지 않고 주소만 ${did("남겼습니다", "남깁니다")}`,
    },
  );
  count(
    total(({ comments }) => comments),
    {
      en: ["comment", "left out, which the source hid too"],
      ko: `원본에서도 보이지 않던 주석 #개를 ${did("뺐습니다", "뺍니다")}`,
    },
  );
  count(keys.length, {
    en: ["front matter key", `kept as comments: ${keys.join(", ")}`],
    ko: `프런트매터 항목 #개를 주석으로 ${did("남겼습니다", "남깁니다")}: ${keys.join(", ")}`,
  });
  count(
    total(({ warnings }) => warnings.length),
    {
      en: ["warning", "above"],
      ko: "경고 #개가 있습니다(위 목록)",
    },
  );
  count(
    total(({ differences }) => differences.length > 0),
    {
      en: ["page", "with text that differs from the source, named above"],
      ko: "페이지 #개는 원본과 다른 부분이 있습니다(위 목록)",
    },
  );
  count(skipped.length, {
    en: ["path", "left out, named above"],
    ko: `경로 #개는 ${did("건너뛰었습니다", "건너뜁니다")}(위 목록)`,
  });
  count(failed.length, {
    en: ["file", "failed"],
    ko: "파일 #개는 가져오지 못했습니다",
  });
  if (isDryRun)
    lines.push(
      localized({
        en: "Nothing was written. Run it without --dry-run to import.",
        ko: "미리 보기라서 아무것도 쓰지 않았습니다. 실제로 가져오려면 --dry-run을 빼고 실행하세요.",
      }),
    );
  else if (written.size)
    lines.push(
      localized({ en: "Run npm start to read them.", ko: "npm start를 실행해 읽어 보세요." }),
    );
  return lines.map(printable).join("\n");
}
