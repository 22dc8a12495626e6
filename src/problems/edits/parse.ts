import { Failure } from "../../core/failure.ts";
import { localized } from "../../core/messages.ts";
import { didYouMean, suggest } from "../../core/suggest.ts";
import { linesOf } from "../cut.ts";

export interface HunkLine {
  sign: " " | "-" | "+";
  text: string;
}

/** One replacement: quoted lines that occur once in each of `files`, and what becomes of them. */
export interface Hunk {
  /** Where it is written, as `path:line`. */
  place: string;
  files: string[];
  /** The region to look in. A hunk that quotes no line replaces all of it. */
  region?: string;
  lines: HunkLine[];
}

/** A named change to a folder's programs: a mistake, or another way to write a part. */
export interface Edit {
  name: string;
  place: string;
  /** The edit that is applied first. */
  base?: Edit;
  hunks: Hunk[];
}

const NAME = String.raw`[\p{L}\p{N}_.-]+`;
const HEADING = new RegExp(`^===\\s+(${NAME})(?:\\s+on\\s+(${NAME}))?$`, "u");

interface Draft extends Edit {
  baseName?: string;
}

function draftsIn(path: string, text: string): Draft[] {
  const drafts: Draft[] = [];
  let files: string[] = [];
  let hunk: Hunk | undefined;
  for (const [index, line] of linesOf(text).entries()) {
    const place = `${path}:${index + 1}`;
    if (line === "" || line.startsWith("#")) continue;
    if (line.startsWith("===")) {
      const [, name, baseName] = HEADING.exec(line) ?? [];
      if (!name)
        throw new Failure(
          localized({
            en: `${place}: write "=== name", or "=== name on other-edit".`,
            ko: `${place}: "=== 이름" 또는 "=== 이름 on 다른-수정" 꼴로 적으세요.`,
          }),
        );
      drafts.push({ name, baseName, place, hunks: [] });
      [files, hunk] = [[], undefined];
      continue;
    }
    const edit = drafts.at(-1);
    if (!edit)
      throw new Failure(
        localized({
          en: `${place}: this line is in no edit. Put "=== name" above it.`,
          ko: `${place}: 이 줄은 어느 수정에도 속하지 않습니다. 위에 "=== 이름" 줄을 넣으세요.`,
        }),
      );
    if (/^--- \S/.test(line)) {
      [files, hunk] = [line.slice(4).split(/[\s,]+/), undefined];
      continue;
    }
    if (files.length === 0) {
      throw new Failure(
        localized({
          en: `${place}: this line belongs to no file. Put "--- solve.ts" above it.`,
          ko: `${place}: 이 줄이 어느 파일의 것인지 알 수 없습니다. 위에 "--- solve.ts" 줄을 넣으세요.`,
        }),
      );
    }
    const opensHunk = line.startsWith("@@");
    if (opensHunk || !hunk) {
      const region = (opensHunk && line.slice(2).trim()) || undefined;
      hunk = { place, files, region, lines: [] };
      edit.hunks.push(hunk);
      if (opensHunk) continue;
    }
    const [sign] = line;
    if (sign !== " " && sign !== "-" && sign !== "+") {
      throw new Failure(
        localized({
          en: `${place}: begin this line with "-" to remove it, "+" to add it, or a space to keep it.`,
          ko: `${place}: 지울 줄은 "-", 추가할 줄은 "+", 그대로 둘 줄은 공백으로 시작하세요.`,
        }),
      );
    }
    hunk.lines.push({ sign, text: linesOf(line.slice(1))[0] });
  }
  return drafts;
}

/** The edits of a folder's `.diff` files, by name. */
export function parseEdits(files: readonly { path: string; text: string }[]): Map<string, Edit> {
  const edits = new Map<string, Draft>();
  for (const draft of files.flatMap(({ path, text }) => draftsIn(path, text))) {
    const { name, place, hunks } = draft;
    const first = edits.get(name);
    if (first) {
      throw new Failure(
        localized({
          en: `${place}: there is already an edit "${name}", at ${first.place}. Rename one.`,
          ko: `${place}: "${name}" 수정이 ${first.place}에 이미 있습니다. 한쪽의 이름을 바꾸세요.`,
        }),
      );
    }
    const idle = hunks.find(({ lines }) => lines.every(({ sign }) => sign === " "));
    if (idle || (hunks.length === 0 && !draft.baseName)) {
      throw new Failure(
        localized({
          en: `${idle?.place ?? place}: this changes nothing. Add a "-" or a "+" line.`,
          ko: `${idle?.place ?? place}: 이 수정은 아무것도 바꾸지 않습니다. "-"나 "+"로 시작하는 줄을 추가하세요.`,
        }),
      );
    }
    edits.set(name, draft);
  }
  for (const edit of edits.values()) {
    if (edit.baseName) edit.base = baseOf(edit, edit.baseName, edits);
  }
  return edits;
}

function baseOf(edit: Edit, name: string, edits: Map<string, Edit>): Edit {
  const base = edits.get(name);
  if (!base) {
    const near = suggest(name, [...edits.keys()]);
    const fix = near
      ? didYouMean(near)
      : { en: `Add "=== ${name}".`, ko: `"=== ${name}" 줄을 추가하세요.` };
    throw new Failure(
      localized({
        en: `${edit.place}: there is no edit "${name}". ${fix.en}`,
        ko: `${edit.place}: "${name}" 수정이 없습니다. ${fix.ko}`,
      }),
    );
  }
  for (let below: Edit | undefined = base; below; below = below.base) {
    if (below === edit) {
      throw new Failure(
        localized({
          en: `${edit.place}: "${edit.name}" builds on itself. Remove "on ${name}".`,
          ko: `${edit.place}: "${edit.name}" 수정이 자기 자신을 바탕으로 합니다. "on ${name}" 부분을 지우세요.`,
        }),
      );
    }
  }
  return base;
}

/** The names of the files that an edit changes, those of its base included. */
export function filesOf(edit: Edit): string[] {
  const own = edit.hunks.flatMap(({ files }) => files);
  return [...new Set([...(edit.base ? filesOf(edit.base) : []), ...own])];
}
