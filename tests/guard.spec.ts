import { serveFolder } from "../scripts/static-server.ts";
import { expect, test } from "./support/journey.ts";

test("the guard sees errors and requests to other origins", async ({ page, guard }) => {
  const other = await serveFolder(import.meta.dirname);
  await page.goto(`${other.url}missing`).finally(other.close);
  await page.addScriptTag({ content: 'console.error("logged"); throw new Error("thrown");' });
  await expect
    .poll(guard.faults)
    .toEqual(
      expect.arrayContaining([
        `third-party request: ${other.url}missing`,
        expect.stringContaining("console error: logged"),
        "page error: thrown",
      ]),
    );
  guard.allow(/./);
});
