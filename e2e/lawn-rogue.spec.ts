import { expect, expectAccessible, test } from './support/fixtures.ts';
import { LawnPage } from './pages/lawn-page.ts';

test.use({ viewport: { width: 844, height: 480 }, deviceScaleFactor: 0.5, reducedMotion: 'reduce' });

test('a Roguelike run drafts by mouse and keys, shows its relic, and keeps its offer over a reload', async ({
  page,
}) => {
  const game = await LawnPage.open(page, 'level=zomboss&map=1');
  const card = page.locator('[data-mode="roguelike"]');
  const offer = () =>
    page.getByRole('radio').evaluateAll((all) => all.map((each) => each.getAttribute('value')));
  const seeds = page.getByRole('dialog', { name: 'Choose a seed' });
  const relics = page.getByRole('dialog', { name: 'Choose a relic' });
  await game.button('Menu').click();
  await card.getByRole('button').click();
  await expect(game.button('Take it')).toBeDisabled();
  await seeds.getByRole('radio').first().check();
  await expectAccessible(page);
  await game.button('Take it').click();
  await expect(relics).toBeVisible();
  const offered = await offer();

  await game.button('Leave for now').click();
  await expect(card).toContainText('Continue Floor 1');
  await LawnPage.open(page, 'level=zomboss&map=2');
  await game.button('Menu').click();
  await card.getByRole('button', { name: /Continue/ }).click();
  await expect(relics).toBeFocused();
  expect(await offer()).toEqual(offered);
  await game.press('Tab', 'Tab', 'ArrowRight');
  await expect(game.button('Take it')).toBeEnabled();
  await expectAccessible(page);
  const words = await relics.locator('.option:has(:checked) .words > span').innerText();
  await game.press('Enter');
  await game.digIn();
  await game.plant('sunflower', 2, 0);
  expect((await game.state()).mode.relics).toEqual({ [String(offered[1])]: 1 });
  expect(await game.garden()).toEqual(['sunflower 2,0']);
  await game.button('Your relics').click();
  await expect(page.getByRole('region', { name: 'Your relics' })).toContainText(words);
  await expectAccessible(page);
});
