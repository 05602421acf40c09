import { expect, it } from 'vitest';
import { buildRelease } from '../../content/build-release.ts';
import { Release } from '../../content/release.ts';
import { checkShop, shopFiles, table } from '../../content/shop.fixture.ts';
import { CueSheet, riseOf } from './cue-sheet.ts';

function voiced(index, cues, bars = ['C4']) {
  const folder = index.split('/')[0];
  return {
    [index]: shopFiles().get(index).replace('"kinds":{', '"kinds":{"sound":["sounds"],"music":["music"],'),
    [`${folder}/sounds.json`]: table(
      'sounds',
      ['tap', 'boom'].map((id) => ({ id, layers: [{}] })),
    ),
    [`${folder}/music.json`]: table('music', [{ id: 'jig', tracks: [{ sound: 'tap', bars }] }]),
    [`${folder}/cues.json`]: table(
      'cues',
      cues.map((cue, at) => ({ id: `${folder}-${at}`, ...cue })),
    ),
  };
}

function sheetOf(player, game) {
  const { folders } = checkShop({
    ...voiced('player/launcher.json', player),
    ...voiced('shop/game.json', game),
  });
  return new CueSheet([folders.get('player').catalog, folders.get('shop').catalog]);
}

const problems = (...args) => checkShop(voiced('shop/game.json', ...args)).problems;

it('takes the first cue whose fields match', () => {
  const sheet = sheetOf(
    [],
    [
      { event: 'hit', when: { hard: true, level: '2' }, sound: 'boom' },
      { event: 'hit', sound: 'tap', music: 'jig' },
    ],
  );
  expect(sheet.find({ type: 'hit', hard: true, level: 2 }).sound.id).toBe('boom');
  expect(sheet.find({ type: 'hit', hard: true })).toMatchObject({
    sound: { id: 'tap' },
    music: { tune: { id: 'jig' } },
  });
  expect(sheet.find({ type: 'constructor' })).toBeUndefined();
});

it('lets a game replace or silence a cue of the player’s', () => {
  const common = ['won', 'lost', 'button'].map((event) => ({ event, sound: 'tap' }));
  const sheet = sheetOf(common, [{ event: 'won', sound: 'boom' }, { event: 'lost' }]);
  expect(common.map(({ event }) => sheet.find({ type: event }).sound?.id)).toEqual([
    'boom',
    undefined,
    'tap',
  ]);
});

it('raises or lowers the pitch with a number, up to a limit', () => {
  const rise = (semitones, combo) =>
    riseOf({ rise: { field: 'combo', semitones, most: 7 } }, { type: 'hit', combo });
  expect([rise(2, 3), rise(2, 50), rise(-2, 50), rise(2, 'many'), rise(2, Number.NaN)]).toEqual([
    6, 7, -7, 0, 0,
  ]);
});

it('reports a cue that another hides, a missing sound and a bar that is not notes', () => {
  expect(problems([{ event: 'hit' }, { event: 'hit', when: { hard: true } }])).toMatchObject([
    { severity: 'warning', line: 6, message: expect.stringContaining('shop-1 never plays, because shop-0') },
  ]);
  expect(problems([{ event: 'hit', sound: 'bom' }])).toMatchObject([
    { severity: 'error', message: expect.stringContaining('Did you mean "boom"?') },
  ]);
  expect(problems([], ['C4 H4'])).toMatchObject([
    { file: 'shop/music.json', pointer: '/rows/0/tracks/0/bars/0' },
  ]);
});

it('ships in a pack of its own', async () => {
  const { files } = buildRelease(checkShop(voiced('shop/game.json', [])));
  const release = await Release.open(async (file) => files.get(file));
  const pack = JSON.parse(new TextDecoder().decode(await release.bytes('shop/sounds')));
  expect(Object.keys(pack)).toEqual(['cues', 'music', 'sounds']);
});
