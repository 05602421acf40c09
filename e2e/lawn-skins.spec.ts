import { expect, expectAccessible, test } from './support/fixtures.ts';
import { LawnPage } from './pages/lawn-page.ts';

test.use({ viewport: { width: 640, height: 480 }, reducedMotion: 'reduce' });

test('a click changes the skin of lawn and interface but not the battle, and it outlasts a reload', async ({
  page,
}) => {
  const lawn = await LawnPage.open(page);
  const [screen, canvas] = [page.locator('.lawn-defense'), page.locator('.lawn-defense > canvas')];
  const before = await lawn.state();
  await lawn.button(/^Skin: Classic/).click();
  await expect(screen).toHaveAttribute('data-trim', 'neon');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expectAccessible(page);
  await lawn.button(/^Skin: Cyberpunk/).click();
  await expect(canvas).toHaveJSProperty('height', 240);
  expect(await lawn.state()).toEqual(before);

  await LawnPage.open(page);
  await expect(screen).toHaveAttribute('data-trim', 'pixel');
  await lawn.button('Menu').click();
  await lawn.button('Back').click();
  await lawn.button('Skins').click();
  await expect(lawn.button(/^Retro 8-bit/)).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  await lawn.button(/^Winter/).click();
  await expect(screen).toHaveAttribute('data-trim', 'frost');
  await expect(canvas).toHaveJSProperty('height', 480);
  await expectAccessible(page);
});
