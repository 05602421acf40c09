import { expectAccessible } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { LawnPage } from './pages/lawn-page.ts';

test('Dave sells a seed slot, the tree tells a cheat, and cheats are pressed, whispered and typed', async ({
  page,
}) => {
  await page.goto('index.html?game=lawn-defense');
  const lawn = new LawnPage(page);
  const visit = (place: string) => page.locator(`[data-place="${place}"]`).click();
  const bubble = page.locator('.bubble');
  await lawn.button('Settings').click();
  await lawn.importProgress({ materials: { coins: 100_000 }, tree: 1 });
  await lawn.button('Done').click();

  await visit('shop');
  await expect(page.locator('.wallet')).toContainText(/100\D?000/);
  await lawn.button('Buy Extra seed slot').click();
  await expect(lawn.button('Sold out Extra seed slot')).toBeFocused();
  await expectAccessible(page);
  await lawn.press('Escape');

  await visit('tree');
  await lawn.button('Fertilise').click();
  await expect(bubble).toContainText('“mustache”');
  await lawn.button('mustache').click();
  await expect(lawn.button('mustache')).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('textbox', { name: 'Whisper a word' }).pressSequentially('Dance \n');
  await expect(lawn.button('dance')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  await lawn.press('Escape');

  await test.step('typed in a battle, a word leaves it neither fast nor paused', async () => {
    await lawn.button(/^Play/).click();
    await page.locator('.tray .seed-card').first().waitFor();
    await page.keyboard.type('future');
    await expect(page.getByText('Neon visors: on')).toBeVisible();
    await page.keyboard.type('pinata');
    await expect(page.getByText('Piñatas: on')).toBeVisible();
    await expect(page.locator('.toolbar .speed')).toHaveText('×1');
    await expect(page.locator('.pause')).toBeHidden();
  });

  await page.reload();
  await visit('tree');
  await expect(page.locator('.cheats [aria-pressed="true"]')).toHaveText([
    'mustache',
    'future',
    'dance',
    'pinata',
  ]);
});
