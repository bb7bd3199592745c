import axe from "axe-core";
import type { Page } from "playwright-core";

const WCAG_21_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];

/** What axe-core finds against WCAG 2.1 AA in the page as it stands, a line for each element at fault. */
export async function violationsIn(page: Page): Promise<string[]> {
  // Evaluated rather than added as a script, which the page's content security policy would refuse.
  await page.evaluate(`if (!window.axe) { ${axe.source} }`);
  const violations = await page.evaluate(async (runOnly) => {
    // Text that is still fading in has not reached its contrast.
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    const checker = (window as unknown as { axe: typeof axe }).axe;
    return (await checker.run({ runOnly, resultTypes: ["violations"] })).violations;
  }, WCAG_21_AA);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}
