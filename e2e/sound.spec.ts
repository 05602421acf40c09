import { readContentFolder } from '../cli/content-folder.ts';
import { schemasFor } from '../runtime/content/check-folder.ts';
import { checkText } from '../runtime/content/document.ts';
import { folderOf, localName } from '../runtime/content/files.ts';
import { openBare } from './support/bare-page.ts';
import { EditorPage } from './pages/editor-page.ts';
import { expect, test } from './support/fixtures.ts';

/** By folder: its index, sounds, music and cues. */
async function shipped() {
  const folders = {};
  for (const [file, text] of await readContentFolder('content')) {
    if (!/^[^/]+\/(game|launcher|sounds|music|cues)\.json$/.test(file)) continue;
    (folders[folderOf(file)] ??= {})[localName(file)] = checkText(text, schemasFor(undefined)).value;
  }
  return folders;
}

test('every shipped sound and tune is audible, leaves headroom and dies away or loops, and a pile-up does not clip', async ({
  page,
}) => {
  await openBare(page, 'e2e/support/sound-studio.ts');
  const { levels, themes, pileUp } = await page.evaluate(
    async (folders) => {
      const lawn = folders['lawn-defense'];
      // Each renders on a thread of its own, so they are all started at once.
      const found = await Promise.all(
        Object.values(folders).flatMap(({ sounds = { rows: [] }, music = { rows: [] } }) => [
          ...sounds.rows.map(async (sound) => {
            const samples = await renderSound(sound);
            return { id: sound.id, peak: peakOf(samples), tail: peakOf(samples.slice(-100)) };
          }),
          ...music.rows.map(async (tune) => {
            const samples = await renderSeam(tune, sounds.rows);
            return { id: tune.id, peak: peakOf(samples), tail: 0, silence: longestSilence(samples) };
          }),
        ]),
      );
      const heard = await Promise.all(
        lawn.music.rows
          .filter(({ id }) => /^(day|night|pool|fog|roof|boss)$/.test(id))
          .map(async (tune) => [tune.id, await hearFullestBar(tune, lawn.sounds.rows)]),
      );
      const pile = await renderSound(folders.player.sounds.rows[0], { seconds: 0.5, copies: 200 });
      return { levels: found, themes: heard, pileUp: peakOf(pile) };
    },
    await shipped(),
  );
  expect(levels.length).toBeGreaterThan(20);
  expect(levels.filter(({ peak, tail }) => !(peak > 0.02 && peak < 0.8 && tail < 0.002))).toEqual([]);
  expect(levels.filter(({ silence }) => silence > 0.5)).toEqual([]);
  expect(themes).toHaveLength(6);
  expect(themes.filter(([, { peak, voices }]) => !(peak < 0.8 && voices >= 3))).toEqual([]);
  expect(pileUp).toBeGreaterThan(0.5);
  expect(pileUp).toBeLessThan(1);
});

test('sound waits for a gesture, thins out a flood of events, and is recorded while muted', async ({
  page,
}) => {
  await openBare(page, 'e2e/support/sound-studio.ts');
  const before = await page.evaluate(
    async (folders) => {
      window.strikes = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (time) {
        window.strikes += 1;
        start.call(this, time);
      };
      window.sound = new Sound();
      sound.use(['player', 'hex-defense'].map((folder) => new Catalog(folder, folders[folder])));
      sound.setVolume(0);
      sound.hear({ type: 'button' });
      return { strikes, stream: sound.stream() };
    },
    await shipped(),
  );
  expect(before).toEqual({ strikes: 0, stream: undefined });

  await page.getByRole('button').click();
  const flood = await page.evaluate(async () => {
    const context = new AudioContext();
    window.meter = new AnalyserNode(context);
    context.createMediaStreamSource(sound.stream()).connect(meter);
    // With the clock held, the whole flood falls within one gap on any machine.
    const clock = { get: () => 0, configurable: true };
    Object.defineProperty(AudioContext.prototype, 'currentTime', clock);
    for (let count = 0; count < 10_000; count++) sound.hear({ type: 'hit' });
    delete AudioContext.prototype.currentTime;
    return strikes;
  });
  expect(flood).toBe(1);

  await page.evaluate(() => sound.setScene('round'));
  await page.waitForFunction(() => {
    const samples = new Float32Array(meter.fftSize);
    meter.getFloatTimeDomainData(samples);
    return peakOf(samples) > 0.01;
  });
});

test('the inspector plays a cue’s sound, and starts and stops its tune', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.pitches = [];
    OscillatorNode.prototype.start = function (time) {
      window.pitches.push(this.frequency.value);
      start.call(this, time);
    };
  });
  const { inspector } = await EditorPage.open(page, { doc: 'hex-defense/cues', row: 'wave-started' });
  await inspector.getByRole('button', { name: 'Play horn' }).click();
  await page.waitForFunction(() => pitches.length > 0 && !pitches.includes(440));
  await inspector.getByRole('button', { name: 'Play march' }).click();
  await page.waitForFunction(() => pitches.includes(440));
  await inspector.getByRole('button', { name: 'Stop march' }).click();
  await expect(inspector.getByRole('button', { name: 'Play march' })).toBeVisible();
});
