import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { importProgress } from './support/save-file.ts';

const MARKUP = '<b>x</b>';
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const who = (page: Page) => button(page, /^Profile:/);

async function giveName(page: Page, name: string) {
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  await page.keyboard.insertText(name);
  await page.keyboard.press('Enter');
}

test('profiles keep their own progress, names stay text, a guest can be kept, and tabs agree', async ({
  page,
  context,
}) => {
  await page.goto('index.html?game=lawn-defense');
  await who(page).click();
  await importProgress(button(page, 'Import'), { cleared: ['1-1'] }, 'lawn-defense-Аня.save.json');
  await expect(button(page, /^Аня 1-2/)).toHaveAttribute('aria-pressed', 'true');
  // A static host has no accounts.
  await expect(button(page, /^Play on any device/)).toBeHidden();
  await expectAccessible(page);

  await test.step('a guest starts afresh, and takes all it has into a profile', async () => {
    await button(page, /^Guest/).click();
    await expect(button(page, /^Play 1-1/)).toBeVisible();
    await button(page, 'Settings').click();
    await importProgress(button(page, 'Import save'), { cleared: ['1-1', '1-2'] });
    await button(page, 'Done').click();
    await expect(button(page, /^Play 1-3/)).toBeVisible();
    await who(page).click();
    await button(page, 'Keep as a profile').click();
    await giveName(page, MARKUP);
    await expect(who(page).locator('bdi')).toHaveText(MARKUP);
  });

  await test.step('a reload finds that profile, in the skin that it chose', async () => {
    await button(page, 'Skins').click();
    await button(page, /^Winter/).click();
    await expect(page.locator('.lawn-defense')).toHaveAttribute('data-trim', 'frost');
    await page.reload();
    await expect(who(page).locator('bdi')).toHaveText(MARKUP);
    await expect(page.locator('.lawn-defense')).toHaveAttribute('data-trim', 'frost');
  });

  await test.step('when a second tab deletes it, the first loses nothing', async () => {
    const second = await context.newPage();
    await second.goto(page.url());
    await expect(who(second).locator('bdi')).toHaveText(MARKUP);
    await expect(button(second, /^Play 1-3/)).toBeVisible();
    await who(second).click();
    await button(second, `Delete ${MARKUP}`).click();
    await button(second, 'Delete').click();
    await expect(button(second, /^Player 1-1/)).toHaveAttribute('aria-pressed', 'true');
    await second.close();
    await expect(who(page).locator('bdi')).toHaveText('Guest');
    await expect(button(page, /^Play 1-3/)).toBeVisible();
  });
});
