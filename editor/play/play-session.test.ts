import { expect, it, vi } from 'vitest';
import { PLAYER_STRINGS } from '../../runtime/content/player-strings.ts';
import type { Preview } from '../../runtime/player/preview-api.ts';
import { Field } from '../project/edits/field.ts';
import { sampleProject } from '../project/sample-project.fixture.ts';
import { Output } from '../shell/output.ts';
import { PlaySession } from './play-session.ts';

async function playing() {
  const project = sampleProject();
  const [title] = PLAYER_STRINGS;
  const create = (name: string, schema: string, body: object) => {
    const data = JSON.stringify({ $schema: `../../schemas/${schema}.schema.json`, version: 1, ...body });
    project.transact('Create', [{ type: 'create', file: `player/${name}.json`, data }]);
  };
  create('launcher', 'launcher', { title, tagline: title, kinds: { string: ['en'] } });
  create('en', 'strings', { language: 'en', rows: PLAYER_STRINGS.map((id) => ({ id, text: id })) });
  const session = new PlaySession(project, new Output());
  const update = vi.fn<Preview['update']>();
  const preview = {
    open: vi.fn(),
    update,
    setSpeed() {},
    setBot() {},
    setLanguage() {},
    onStatus() {},
    status: () => ({ setup: {} }),
  };
  session.start();
  await session.attach(session.frame ?? Symbol('none'), Promise.resolve(preview as unknown as Preview));
  const gem = (key: string) => Field.root(project, 'demo/gems.json').child('rows').child(0).child(key);
  const item = () =>
    Field.root(project, 'demo/loot.json').child('rows').child(0).child('entries').child(0).child('item');
  const sent = () => update.mock.calls.map(([changes]) => Object.keys(changes.game ?? {}));
  return { session, update, gem, item, sent };
}

it('sends the run only the document that changed, before the edit returns', async () => {
  const { gem, sent } = await playing();
  gem('opacity').set(0.1);
  expect(sent()).toEqual([['gems']]);
});

it('holds edits back while there are errors, and sends them all once those are mended', async () => {
  const { session, gem, item, sent } = await playing();
  item().set('nothing');
  gem('opacity').set(0.1);
  expect([sent(), session.isBehind]).toEqual([[], true]);
  item().set('jade');
  expect([sent(), session.isBehind]).toEqual([[['gems', 'loot']], false]);
});

it('keeps the edit when the preview throws on it', async () => {
  const { session, update, gem } = await playing();
  update.mockImplementation(() => {
    throw new Error('Out of memory');
  });
  gem('opacity').set(0.1);
  expect([gem('opacity').value, session.failure]).toEqual([0.1, 'Out of memory']);
});
