import { appendFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { type Files, write } from "../../tests/support/scratch-site.ts";
import { asNoteFiles, generatedNotes, plainNotes } from "../generated-notes.ts";
import { copyForNpm, npmRun } from "../launcher.ts";
import type { Usage } from "../process-tree.ts";
import type { Row } from "../row.ts";
import { starlightSite, VERSION } from "../starlight.ts";

const COUNT = 500;
const AFTER_EDIT = 0.35;

const KOREAN_SITE = `import { defineSite } from "puri-notes/config";
export default defineSite({
  title: "Notes", description: "Notes", author: "", url: "https://example.org/", languages: ["ko"],
});`;

async function build(root: string): Promise<Usage> {
  const { usage, output, exited } = npmRun("build", root);
  if ((await exited) !== 0) throw new Error(`${root} did not build:\n${output().slice(-3000)}`);
  return usage;
}

/** Builds from empty caches, and again after a paragraph is added to one note. */
async function twoBuilds(samples: string[] | undefined, files: Files): Promise<[Usage, Usage]> {
  const root = await copyForNpm(samples);
  try {
    await write(root, files);
    const first = await build(root);
    await appendFile(join(root, Object.keys(files)[COUNT / 2]), "\nOne more paragraph.\n");
    return [first, await build(root)];
  } finally {
    await rm(root, { recursive: true, force: true });
  }
}

const cpu = ({ seconds }: Usage): string => `${seconds.toFixed(1)} CPU-s`;
const memory = ({ gigabytes }: Usage): string => `${gigabytes.toFixed(2)} GB`;

function editRow(site: string, [first, second]: [Usage, Usage]): Row {
  const share = second.seconds / first.seconds;
  return {
    what: `${site}: build after editing one, against the first`,
    measured: `${Math.round(share * 100)}% (${cpu(second)} and ${memory(second)} against ${cpu(first)} and ${memory(first)})`,
    target: `at most ${AFTER_EDIT * 100}%`,
    isMet: share <= AFTER_EDIT,
  };
}

export async function measure(): Promise<Row[]> {
  const notes = plainNotes(COUNT);
  const peer = await starlightSite(notes);
  const theirs = await build(peer).finally(() => rm(peer, { recursive: true, force: true }));
  const plain = await twoBuilds([], { ...asNoteFiles(notes), "site.config.ts": KOREAN_SITE });
  const mixed = await twoBuilds(undefined, generatedNotes(COUNT));
  const [ours] = plain;
  const against = (what: string, key: keyof Usage, show: (usage: Usage) => string): Row => ({
    what: `${COUNT} plain notes: first build's ${what}, against Starlight ${VERSION}`,
    measured: `${(ours[key] / theirs[key]).toFixed(2)}× (${show(ours)} against ${show(theirs)})`,
    target: "at most 1×",
    isMet: ours[key] <= theirs[key],
  });
  return [
    against("time", "seconds", cpu),
    against("peak memory", "gigabytes", memory),
    editRow(`${COUNT} plain notes`, plain),
    editRow(`${COUNT} mixed notes and the samples`, mixed),
  ];
}
