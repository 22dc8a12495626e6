import { realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { Failure } from "../core/failure.ts";
import { localized } from "../core/messages.ts";
import type { Language } from "../core/text.ts";
import type { Solved } from "./facts/problem.ts";
import { type PlanStep, plan } from "./plan.ts";
import { noteReader } from "./read-note.ts";
import { type NoteSummary, renderer } from "./render.ts";
import { openStaging, type Staging } from "./site/staging.ts";
import { unusedFiles } from "./source/left-out.ts";
import { createLinkResolver } from "./source/link-resolver.ts";
import { causeOf } from "./source/read.ts";
import { type PathReport, type Source, walk } from "./source/walk.ts";

export interface ImportJob {
  /** The file or folder to import. */
  from: string;
  /** The site's folder. */
  root: string;
  /** The language of a note whose own cannot be detected. */
  language: Language;
  solverSlugs: string[];
  solved: Solved[];
  isDryRun: boolean;
  onProgress?(stage: "reading" | "converting", done: number, total: number): void;
}

export interface ImportResult {
  steps: PlanStep[];
  /** For each note that was added or updated. */
  written: Map<PlanStep, NoteSummary>;
  skipped: PathReport[];
  failed: PathReport[];
}

export async function importNotes(job: ImportJob): Promise<ImportResult> {
  const root = realpathSync(job.root);
  const source = open(job.from, root);
  let staging: Staging | undefined;
  try {
    staging = job.isDryRun ? undefined : openStaging(root);
    return await importSource(source, job, staging);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new Failure(
      localized({
        en: `Cannot write in ${root}: ${(error as Error).message}. Check its permissions and the free space, then import again.`,
        ko: `${root} 폴더에 쓸 수 없습니다: ${(error as Error).message}. 권한과 남은 공간을 확인한 뒤 다시 가져오세요.`,
      }),
      1,
    );
  } finally {
    staging?.remove();
  }
}

function open(from: string, root: string): Source {
  try {
    const real = realpathSync(from) + sep;
    const content = join(root, "content", sep);
    if (real === root + sep || real === content || real.startsWith(join(content, "notes", sep))) {
      throw new Error(
        localized({
          en: "it is this site's own. Name the folder of your old notes.",
          ko: "지금 이 사이트의 폴더입니다. 예전 글이 있는 폴더를 적으세요.",
        }),
      );
    }
    return walk(from, root);
  } catch (error) {
    throw new Failure(
      localized({
        en: `Cannot import ${JSON.stringify(from)}: ${causeOf(error)}`,
        ko: `${JSON.stringify(from)} 경로를 가져올 수 없습니다. ${causeOf(error)}`,
      }),
    );
  }
}

async function importSource(
  source: Source,
  job: ImportJob,
  staging?: Staging,
): Promise<ImportResult> {
  const notes = join(job.root, "content", "notes");
  const read = noteReader(source, job.solved);
  const onRead = (done: number): void => job.onProgress?.("reading", done, source.notes.length);
  const planned = plan(source, { ...job, notes, read, onRead });
  const steps = new Map(planned.map((step) => [step.source.path, step]));
  const resolver = createLinkResolver(source, planned);
  const render = renderer({ notes, resolver, steps, read });
  const written = new Map<PlanStep, NoteSummary>();

  let queue = planned.filter(({ action }) => action === "add" || action === "update");
  while (queue.length) {
    const lost = new Set<string>();
    for (const [done, step] of queue.entries()) {
      job.onProgress?.("converting", done, queue.length);
      const note = await render(step).catch((error) => {
        source.failed.push({ path: step.source.path, reason: causeOf(error) });
        lost.add(step.slug);
        written.delete(step);
      });
      if (!note) continue;
      staging?.put(step.slug, note.files);
      written.set(step, note.summary);
      for (const path of note.imagePaths) source.used.add(path);
    }
    for (const [path, { slug }] of steps) if (lost.has(slug)) steps.delete(path);
    // Notes that link to a failed note are converted again without the link.
    queue = [...written]
      .filter(([, { links }]) => links.some((slug) => lost.has(slug)))
      .map(([step]) => step);
  }

  const done = [...written.keys()];
  staging?.publish(
    done.map(({ slug }) => slug),
    new Set(done.filter(({ action }) => action === "update").map(({ slug }) => slug)),
  );
  const earlier = planned.filter((step) => !written.has(step)).map(({ slug }) => join(notes, slug));
  const skipped = [...source.skipped, ...(source.isFolder ? unusedFiles(source, earlier) : [])];
  return { steps: [...steps.values()], written, skipped, failed: source.failed };
}
