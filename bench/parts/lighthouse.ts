import { launchOptions } from "../../scripts/chromium.ts";
import { languages, notes, pathOf } from "../../tests/support/notes.ts";
import { type Lighthouse, loadLighthouse, VERSION } from "../lighthouse-install.ts";
import { median, type Row } from "../row.ts";
import { onServer } from "../site.ts";

const TARGETS = { performance: 98, accessibility: 100, "best-practices": 100, seo: 100 };
const CATEGORIES = Object.keys(TARGETS);
const RUNS = 3;
/** The first note and the heaviest. Each takes a minute. */
const AUDITED = ["2048-easy", "laboratory"];

/** Each category's median score, and the audits that cost points. Mobile is the default. */
async function score({ audit }: Lighthouse, url: string, port: number) {
  const runs: number[][] = [];
  const faults = new Set<string>();
  for (let run = 0; run < RUNS; run++) {
    const { lhr } = await audit(url, { port, onlyCategories: CATEGORIES });
    if (lhr.runtimeError) throw new Error(`Lighthouse on ${url}: ${lhr.runtimeError.message}`);
    const categories = CATEGORIES.map((name) => lhr.categories[name]);
    runs.push(categories.map(({ score }) => Math.round((score ?? 0) * 100)));
    for (const { id, weight } of categories.flatMap(({ auditRefs }) => auditRefs)) {
      if (weight > 0 && (lhr.audits[id].score ?? 0) < 0.95) faults.add(id);
    }
  }
  return { scores: CATEGORIES.map((_, at) => median(runs.map((run) => run[at]))), faults };
}

export async function measure(): Promise<Row[]> {
  const lighthouse = await loadLighthouse();
  const targets = Object.values(TARGETS);
  return onServer(async (site) => {
    const { executablePath: chromePath, args = [] } = launchOptions();
    // As Playwright starts it. With the sandbox, Chromium refuses to run as root.
    const chromeFlags = ["--headless", "--no-sandbox", ...args];
    const chrome = await lighthouse.launch({ chromePath, chromeFlags });
    const rows: Row[] = [];
    try {
      for (const note of notes.filter(({ slug }) => AUDITED.includes(slug))) {
        for (const language of languages) {
          const url = site + pathOf(note, language);
          const { scores, faults } = await score(lighthouse, url, chrome.port);
          const isMet = scores.every((value, at) => value >= targets[at]);
          rows.push({
            what: `${note.slug} (${language}): Lighthouse ${VERSION} mobile ${CATEGORIES.join(", ")}`,
            measured: scores.join(", ") + (isMet ? "" : ` (${[...faults].join(", ")})`),
            target: `at least ${targets.join(", ")}`,
            isMet,
          });
        }
      }
    } finally {
      chrome.kill();
    }
    return rows;
  });
}
