import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { securityPolicy } from '../cli/security-policy.ts';
import { analyticsStandIn } from './support/analytics-stand-in.ts';
import { EditorPage } from './pages/editor-page.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { downloadFrom, GAME, openHeld, siteWith, stateOf, step } from './pages/monster-page.ts';
import { swipe } from './support/phone.ts';
import { serveSite } from './support/static-server.ts';

test.use({ viewport: { width: 700, height: 400 } });

function playVideo(page, bytes) {
  return page.evaluate(async (base64) => {
    const src = URL.createObjectURL(await (await fetch(`data:;base64,${base64}`)).blob());
    const video = Object.assign(document.createElement('video'), { src, muted: true, playbackRate: 8 });
    await new Promise((resolve, reject) => {
      Object.assign(video, { onended: resolve, onerror: () => reject(new Error(video.error.message)) });
      video.play().catch(reject);
    });
    return { width: video.videoWidth, seconds: video.currentTime };
  }, bytes.toString('base64'));
}

test('the keyboard plays from home to a result that is kept, shared, filmed and counted', async ({
  page,
  context,
}, info) => {
  const analytics = await analyticsStandIn(page);
  const site = await siteWith(
    info,
    (rewrite) => {
      rewrite('monster-block/rules.json', '"seconds": 45', '"seconds": 5');
      rewrite('monster-block/game.json', /"endingSeconds": [\d.]+/, '"endingSeconds": 0.2');
      rewrite(
        'player/analytics.json',
        /"key": "",\s+"host": ""/,
        `"key": "phc_test", "host": "${analytics.host}"`,
      );
    },
    securityPolicy(analytics.host),
  );
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(site.url + GAME);
  const today = new Date().toISOString().slice(0, 10);
  await expect(page.getByRole('button', { name: 'Play' })).toBeFocused();
  // The layouts stand between the characters and Play.
  for (const key of ['Shift+Tab', 'Shift+Tab', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(page.getByRole('radio', { name: 'Bolt' })).toBeChecked();
  for (const key of ['Tab', 'Tab', 'Enter', 'r']) await page.keyboard.press(key);
  await page.keyboard.down('w');
  await page.keyboard.down('Space');

  const result = page.getByRole('dialog', { name: 'Time’s up!' });
  await expect(result.getByText('New best!')).toBeVisible({ timeout: 90_000 });
  // Space is still down from clawing, and must not press Retry.
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await expect(result.getByRole('button', { name: 'Retry' })).toBeFocused();
  await expectAccessible(page);
  const shown = await result.locator('.final').innerText();

  const card = await downloadFrom(page, 'Score card');
  expect([
    card.bytes.toString('latin1', 1, 4),
    card.bytes.readUInt32BE(16),
    card.bytes.readUInt32BE(20),
  ]).toEqual(['PNG', 1080, 1350]);
  const video = await downloadFrom(page, 'Video');
  expect(video.name).toMatch(/\.(mp4|webm)$/);
  const played = await playVideo(page, video.bytes);
  expect(played.width).toBe(700);
  expect(played.seconds).toBeGreaterThan(1);

  await page.getByRole('button', { name: 'Challenge a friend' }).press('Enter');
  await expect(page.getByText('The link is copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(Object.fromEntries(new URL(link).searchParams)).toMatchObject({
    map: today,
    character: 'bolt',
    beat: shown.replaceAll(',', ''),
  });
  const replay = JSON.parse((await downloadFrom(page, 'Save replay')).bytes.toString());
  await page.getByRole('link', { name: 'Create with Tripo' }).evaluate((anchor) => {
    anchor.addEventListener('click', (event) => event.preventDefault());
    anchor.click();
  });
  await page.getByRole('button', { name: 'Retry' }).press('Enter');
  await page.keyboard.press('Escape');
  const expected =
    '$pageview page_entry character_choice round_start first_action round_result export share sponsor_click retry';
  await expect
    .poll(() => new Set(analytics.events.map(({ event }) => event)))
    .toEqual(new Set(expected.split(' ')));

  await page.reload();
  await expect(page.getByText(`Your best ${shown}`)).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Bolt' })).toBeChecked();

  await page.goto(`${link}&test=1`);
  await expect(page.getByTitle('Score to beat')).toHaveText(shown);
  expect(await page.evaluate(() => window.diorama.replay().setup)).toEqual(replay.setup);
  await step(page, 250);
  await expect(result).toContainText(`${shown} short of your friend’s ${shown}`);
  await page.getByRole('button', { name: 'Home' }).click();
  await expect(page.getByText(`A friend scored ${shown}`)).toBeVisible();
  site.close();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('touch plays from home to the result, with the joystick and a button together', async ({
    page,
    context,
  }) => {
    await openHeld(page);
    await page.getByRole('button', { name: 'Pause' }).tap();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Home' }).tap();
    await expectAccessible(page);
    await page.getByRole('radio', { name: 'Bongo' }).tap();
    await page.getByRole('button', { name: 'Play' }).tap();
    await page.getByRole('button', { name: 'Grab' }).tap();
    const start = await stateOf(page);
    expect(start).toMatchObject({ character: 'bongo', heldCar: expect.any(Number) });

    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    const box = await page.getByRole('button', { name: 'Claw' }).boundingBox();
    const claw = { id: 2, x: box.x + box.width / 2, y: box.y + box.height / 2 };
    await touch('touchStart', { id: 1, x: 90, y: 720 });
    await touch('touchMove', { id: 1, x: 90, y: 660 });
    await touch('touchStart', { id: 1, x: 90, y: 660 }, claw);
    await expect.poll(async () => (await stateOf(page)).claw.held).toBe(true);
    await step(page, 10);
    const { monster } = await stateOf(page);
    // Up the screen is away from the camera, which looks from +X and +Z.
    expect(monster.x).toBeLessThan(start.monster.x);
    expect(monster.z).toBeLessThan(start.monster.z);
    await touch('touchEnd');
    await expect
      .poll(() => stateOf(page))
      .toMatchObject({ claw: { held: false }, monster: { move: { x: 0, z: 0 } } });

    // The browser must not spend the tap after a flick on stopping a scroll.
    await swipe(page, [{ x: 90, y: 720 }], [{ x: 90, y: 520 }]);
    await page.getByRole('button', { name: 'Pause' }).tap();
    await page.getByRole('button', { name: 'Settings' }).tap();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Done' }).tap();
    await page.getByRole('button', { name: 'Resume' }).tap();

    await page.getByRole('button', { name: 'Throw' }).tap();
    await page.getByRole('button', { name: 'Stomp' }).tap();
    await page.getByRole('button', { name: 'Stomp' }).tap();
    await expect(page.getByText(/Stomp is ready in 7/)).toBeVisible();
    await step(page, 45 * 50);
    await expect(page.getByRole('dialog').locator('.final')).toHaveText(/^[1-9][\d,]+$/);
  });
});

test('it plays inside another site’s frame: models, keys, outward links and downloads', async ({
  page,
  siteUrl,
  context,
}, info) => {
  const other = await serveSite(info.outputPath(), 'frame-src *');
  const snippet = /<iframe[^]*?<\/iframe>/.exec(readFileSync('docs/hosts/embedding.md', 'utf8'))[0];
  writeFileSync(
    info.outputPath('blog.html'),
    `<link rel="icon" href="data:,">${snippet.replace(/src=".*?"/, `src="${siteUrl}${GAME}&test=1"`)}`,
  );
  await page.goto(`${other.url.replace('127.0.0.1', 'localhost')}blog.html`);
  const frame = page.frames()[1];
  await frame.waitForFunction(() => window.diorama?.ready.then(() => true));
  await expect(frame.locator('.notices p')).toHaveCount(0);
  await page.mouse.click(500, 200);
  await page.keyboard.down('d');
  await expect.poll(async () => (await stateOf(frame)).monster.move.x).toBeGreaterThan(0);
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await stateOf(frame)).monster.move).toEqual({ x: 0, z: 0 });
  expect((await downloadFrom(page, 'Save replay', frame)).name).toBe('monster-block-city-1.replay.json');

  const create = frame.getByRole('link', { name: 'Create with Tripo' });
  await expect(create).toHaveAttribute(
    'href',
    'https://www.tripo3d.ai/?utm_source=monster_block&utm_medium=referral&utm_campaign=monster_block_game&utm_content=pause_create',
  );
  // The click is real, and only its address is turned to this machine.
  await create.evaluate((anchor, url) => (anchor.href = url), siteUrl);
  const opening = context.waitForEvent('page');
  await create.click();
  await expect(await opening).toHaveURL(siteUrl);
  other.close();
});

test('without its content file there is no sponsor', async ({ page }, info) => {
  const site = await siteWith(info, (_rewrite, content) =>
    rmSync(join(content, 'monster-block/sponsor.json')),
  );
  await openHeld(page, '', site.url);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).not.toContainText('Tripo');
  await page.getByRole('button', { name: 'Home' }).click();
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
  await expect(page.locator('.home')).not.toContainText('Tripo');
  await expect(page.locator('a[href]')).toHaveCount(0);
  site.close();
});

test('the editor changes a number in a round, and offers a restart for one that changes the map', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1200, height: 640 });
  const editor = await EditorPage.open(page, { doc: 'monster-block/rules' });
  const frame = await editor.play();
  await step(frame, 50);
  const setNumber = async (name, value) => {
    await page.getByRole('textbox', { name }).first().fill(value);
    await page.keyboard.press('Enter');
  };
  await setNumber(/^Cooldown/, '3');
  await frame.evaluate(() => window.diorama.send({ type: 'stomp' }));
  expect(await stateOf(frame)).toMatchObject({ ticks: 50, stomp: { cooldownSeconds: 3 } });

  await editor.openFile('monster-block/scenes/city.json');
  await editor.showJson();
  await editor.typeAfterInJson('"type": "city-generator"', ', "seed": "other"');
  await expect(editor.game.locator('.banner')).toContainText('The map has changed');
  await editor.game.getByRole('button', { name: 'Restart' }).click();
  expect((await stateOf(frame)).ticks).toBe(0);
});
