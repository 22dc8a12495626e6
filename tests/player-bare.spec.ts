import { join } from "node:path";
import { build } from "rolldown";
import { viteImportGlobPlugin } from "rolldown/experimental";
import { expect, test } from "./support/journey.ts";
import { notes, pathOf } from "./support/notes.ts";

let bundle: { code: string; moduleIds: string[] };

test.beforeAll(async () => {
  const root = join(import.meta.dirname, "..");
  const input = join(root, "tests/support/bare-player.ts");
  [bundle] = (
    await build({
      input,
      plugins: [viteImportGlobPlugin({ root })],
      write: false,
      output: { codeSplitting: false },
    })
  ).output;
});

// A note lends its styles and its slides. Its own islands are removed before they can start.
test.beforeEach(async ({ page }) => {
  await page.route("**/Island*.js", (route) => route.fulfill({ contentType: "text/javascript" }));
  await page.route("**/bare.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: bundle.code }),
  );
  await page.goto(pathOf(notes[0]));
  await page.locator(".island").evaluateAll((all) => all.map((island) => island.remove()));
  await page.addScriptTag({ url: "bare.js", type: "module" });
  await expect(page.locator(".caption")).toHaveText("Frame 2");
});

test("a bare timeline plays with no solver, input or session, and lights its lines", async ({
  page,
}) => {
  const forbidden = /[\\/](solvers|problems|ui[\\/](page|input|figure))[\\/.]/;
  expect(bundle.moduleIds.filter((id) => forbidden.test(id))).toEqual([]);
  const [caption, lit] = [page.locator(".caption"), page.locator(".lit")];
  await expect(lit).toHaveText(["for i in range(4):", "total += i"]);
  await page.getByRole("button", { name: "Last step" }).click();
  await expect(lit).toHaveText(["print(total)"]);
  await page.locator(".picture").press("ArrowLeft");
  await expect(caption).toHaveText("Frame 3");
  await page.getByRole("button", { name: "Start again" }).click();
  await expect(lit).toHaveText(["total = 0"]);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("16");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(caption).toHaveText("Frame 4");
});

test("a bare timeline prints its key frame", async ({ page }) => {
  await page.getByRole("slider", { name: "Step" }).fill("0");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".caption")).toHaveText("Frame 2");
  await expect(page.locator(".lit")).toHaveCount(2);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(page.locator(".caption")).toHaveText("Frame 0");
});

test("the slides step through a bare timeline", async ({ page }) => {
  await page.locator(".present").click();
  await expect(page.locator("html")).toHaveAttribute("data-slides", "title");
  for (const caption of ["Frame 2", "Frame 3"]) {
    await page.keyboard.press("ArrowRight");
    await expect(page.locator(".caption")).toHaveText(caption);
  }
  await expect(page.locator("html")).toHaveAttribute("data-slides", "figure");
});
