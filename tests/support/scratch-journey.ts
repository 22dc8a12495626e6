import { serveFolder } from "../../scripts/static-server.ts";
import { expect, test } from "./journey.ts";
import { type Files, scratchSite } from "./scratch-site.ts";

/**
 * `test`, on a copy of the site with these files and these of the sample notes. A file's tests
 * should share one worker, and so one build.
 */
export const testOnSiteWith = (files: Files, notes = ["laboratory"]): typeof test =>
  test.extend({
    site: [
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
      async ({}, use) => {
        const scratch = await scratchSite({ notes, files });
        expect(scratch.ok, scratch.output).toBe(true);
        const server = await serveFolder(scratch.dist);
        await use(server.url);
        await server.close();
        await scratch.remove();
      },
      { scope: "worker", timeout: 300_000 },
    ],
  });
