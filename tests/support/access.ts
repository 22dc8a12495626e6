import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";

/** One line for each element that breaks one of axe's rules, or of those with this tag. */
export async function axeFaults(page: Page, tag?: string): Promise<string[]> {
  // Otherwise axe would pass over the colours of figures that are out of sight.
  await page.addStyleTag({ content: "* { content-visibility: visible !important }" });
  const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] });
  if (tag) axe.withTags(tag).disableRules("color-contrast-enhanced");
  const { violations } = await axe.setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.any[0]?.message ?? ""}`),
  );
}

export function sidewaysScroll(page: Page): Promise<number> {
  return page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth);
}

/** Opens every folded answer, program and editor. */
export function unfold(page: Page): Promise<void> {
  return page.locator("main").evaluate((main) => {
    for (const details of main.querySelectorAll("details")) details.open = true;
    for (const button of main.querySelectorAll<HTMLElement>("figure [aria-expanded=false]")) {
      button.click();
    }
  });
}
