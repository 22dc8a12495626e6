import { serveFolder } from "../scripts/static-server.ts";
import { expect, test } from "./support/journey.ts";
import { languages, notes, pathOf } from "./support/notes.ts";
import { untilLive } from "./support/reader.ts";
import { scratchSite } from "./support/scratch-site.ts";

const SCREENS = [
  { width: 1280, height: 720, text: 21 },
  { width: 1920, height: 1080, text: 31 },
  { width: 390, height: 844, text: 16 },
];

for (const { text, ...viewport } of SCREENS) {
  test(`every slide fits ${viewport.width}×${viewport.height} in large type`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const path of notes.flatMap((note) => languages.map((one) => pathOf(note, one)))) {
      await page.goto(`${path}?slides`);
      await untilLive(page);
      const count = Number((await page.locator(".slide-counter").innerText()).split("/")[1]);
      expect(count).toBeGreaterThan(1);
      for (let number = 1; number <= count; number++) {
        const slide = await page.locator("main").evaluate(async (main) => {
          for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
          return {
            isFigure: document.documentElement.dataset.slides === "figure",
            isProgram: !!main.querySelector("[data-slide] .program"),
            type: Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
            wider: main.scrollWidth - main.clientWidth,
            taller: main.scrollHeight - main.clientHeight,
          };
        });
        const check = (value) => expect.soft(value, `${path}?slides=${number}`);
        check(slide.wider).toBe(0);
        if (!slide.isFigure) check(slide.type).toBeGreaterThanOrEqual(text);
        const mayScroll = slide.isProgram || (slide.isFigure && viewport.width < 640);
        if (!mayScroll) check(slide.taller).toBeLessThanOrEqual(1);
        await page.keyboard.press("n");
      }
    }
  });
}

test("a plain note with no headings is presented and printed whole", async ({ page, guard }) => {
  const code = Array.from({ length: 80 }, (_, at) => `print(${at})`).join("\n");
  const body = ["First.", "---", "Second.", "---", `\`\`\`py\n${code}\n\`\`\``, "Last."].join(
    "\n\n",
  );
  const front = "---\ntitle: Plain\ndescription: No headings.\ndate: 2024-01-01\n---\n\n";
  const site = await scratchSite({ files: { "content/notes/plain/en.md": front + body } });
  const server = await serveFolder(site.dist);
  try {
    expect(site.ok, site.output).toBe(true);
    guard.trust(server.url);
    await page.goto(`${server.url}notes/plain/?slides=2`);
    const prose = page.locator(".prose");
    await expect(prose).toHaveText("First.", { useInnerText: true });
    await page.keyboard.press("Space");
    await expect(prose).toHaveText("Second.", { useInnerText: true });
    await page.keyboard.press("Space");
    const lastLine = page.getByText("print(79)");
    await expect(async () => {
      await page.keyboard.press("PageDown");
      await expect(lastLine).toBeInViewport({ timeout: 100 });
    }).toPass({ intervals: [0], timeout: 10_000 });
    await page.keyboard.press("End");
    await expect(prose).toHaveText("Last.", { useInnerText: true });
    await page.emulateMedia({ media: "print" });
    await expect(prose).toHaveText(/First.*Second.*print\(79\).*Last/s, { useInnerText: true });
  } finally {
    await server.close();
    await site.remove();
  }
});
