import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from '@playwright/test';
import type { Frame, Page } from '@playwright/test';
import type Axe from 'axe-core';

declare global {
  interface Window {
    axe: typeof Axe;
  }
}

const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

interface Scope {
  /** A selector. */
  within?: string;
  onlyRule?: string;
}

/**
 * Axe is loaded once for a page, and only its violations leave it. Its Playwright wrapper loads it twice for each
 * check and describes every element that passed, which takes longer than the check.
 */
export async function violationsIn(frame: Page | Frame, scope: Scope = {}) {
  if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(`${AXE_SOURCE};undefined`);
  return frame.evaluate(async ({ within, onlyRule }) => {
    const { violations } = await window.axe.run(within ?? document, {
      resultTypes: ['violations'],
      selectors: false,
      iframes: false,
      ...(onlyRule && { runOnly: [onlyRule] }),
    });
    return violations.flatMap(({ id, impact, nodes }) =>
      nodes.map((node) => ({ impact, text: `${id}: ${node.html}\n${node.failureSummary}` })),
    );
  }, scope);
}

/** No serious or critical violation, in the page or in a frame that shows. */
export async function expectAccessible(page: Page, onlyRule?: string) {
  const frames = [page.mainFrame()];
  for (const frame of page.mainFrame().childFrames())
    if (await (await frame.frameElement()).isVisible()) frames.push(frame);
  for (const frame of frames) {
    const violations = await violationsIn(frame, { onlyRule });
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  }
}

/** For the editor, which it leaves in the light theme. A theme changes only colours. */
export async function expectAccessibleInBothThemes(page: Page) {
  await expectAccessible(page);
  for (const theme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme: theme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    if (theme === 'dark') await expectAccessible(page, 'color-contrast');
  }
}
