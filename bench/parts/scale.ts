import { type ScratchSite, scratchSite } from "../../tests/support/scratch-site.ts";
import { generatedNotes } from "../generated-notes.ts";
import type { Row } from "../row.ts";

const [SMALL, LARGE] = [50, 500];
const LIMIT = { seconds: 66, gigabytes: 2 };

interface Cost {
  seconds: number;
  gigabytes: number;
  drawn: number;
  reused: number;
}

function costOf({ ok, output }: ScratchSite): Cost {
  const cards = /Share cards: (\d+) drawn, (\d+) reused/.exec(output);
  const usages: NodeJS.ResourceUsage[] = [...output.matchAll(/^Usage: (.+)$/gm)].map(([, json]) =>
    JSON.parse(json),
  );
  if (!ok || !cards || usages.length === 0) {
    throw new Error(`The generated site did not build:\n${output.slice(-3000)}`);
  }
  return {
    seconds: usages.reduce((sum, each) => sum + each.userCPUTime + each.systemCPUTime, 0) / 1e6,
    gigabytes: (usages.reduce((sum, each) => sum + each.maxRSS, 0) * 1024) / 1e9,
    drawn: Number(cards[1]),
    reused: Number(cards[2]),
  };
}

/** Builds the site's own notes and `count` more, from empty caches. */
async function onSiteOf<Result>(
  count: number,
  use: (site: ScratchSite) => Result | Promise<Result>,
): Promise<Result> {
  const preload = new URL("../report-usage.ts", import.meta.url);
  const site = await scratchSite({
    files: generatedNotes(count),
    variables: { NODE_OPTIONS: `--import=${preload}` },
  });
  try {
    return await use(site);
  } finally {
    await site.remove();
  }
}

export async function measure(): Promise<Row[]> {
  const small = await onSiteOf(SMALL, costOf);
  const [large, again] = await onSiteOf(LARGE, async (site) => [
    costOf(site),
    costOf(await site.rebuild()),
  ]);
  const cpu = ({ seconds }: Cost): string => `${seconds.toFixed(1)} CPU-s`;
  const memory = ({ gigabytes }: Cost): string => `${gigabytes.toFixed(2)} GB`;
  const growth = large.seconds / small.seconds;
  return [
    {
      what: `Build of ${LARGE} notes, with ${large.drawn} share cards: time`,
      measured: cpu(large),
      target: `under ${LIMIT.seconds} CPU-s`,
      isMet: large.seconds < LIMIT.seconds,
    },
    {
      what: `Build of ${LARGE} notes: peak memory`,
      measured: memory(large),
      target: `at most ${LIMIT.gigabytes} GB`,
      isMet: large.gigabytes <= LIMIT.gigabytes,
    },
    {
      what: `Build of ${LARGE} notes against ${SMALL}: time`,
      measured: `${growth.toFixed(1)}× (${SMALL} notes: ${cpu(small)}, ${memory(small)})`,
      target: `at most ${LARGE / SMALL}×`,
      isMet: growth <= LARGE / SMALL,
    },
    {
      what: `Second build of ${LARGE} notes: cards redrawn`,
      measured: `${again.drawn} of ${again.drawn + again.reused} (${cpu(again)}, ${memory(again)})`,
      target: "none",
      isMet: again.drawn === 0 && again.reused === large.drawn,
    },
  ];
}
