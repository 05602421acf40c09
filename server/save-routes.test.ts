import { once } from 'node:events';
import { request } from 'node:http';
import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { PASSWORD, refusal, startServer } from './server.fixture.ts';

const MEGABYTE = 1024 * 1024;
const saveOfSize = (bytes) => `{"a":"${'x'.repeat(bytes - 8)}"}`;
const inChunks = (text) => Readable.from(text.match(/.{1,65536}/g).map((part) => Buffer.from(part)));

it('gives a save back as it was sent, with its revision', async () => {
  const ann = await (await startServer()).player('Ann');
  expect(await ann.load()).toMatchObject(refusal(404, 'no-save'));
  expect((await ann.save({})).headers.get('ETag')).toBe('"1"');
  const text = '{ "名": "🌻\\u0000", "big": 12345678901234567890 }';
  // As a proxy that compresses hands the tag on.
  expect((await ann.send('PUT', 'saves/lawn', text, { 'If-Match': 'W/"1"' })).body).toEqual({ revision: 2 });
  const loaded = await ann.load();
  expect([loaded.text, loaded.headers.get('ETag')]).toEqual([text, '"2"']);
  expect(loaded.headers.get('Cache-Control')).toBe('no-store');
});

it('lets exactly one of several writes on a revision win', async () => {
  const ann = await (await startServer()).player('Ann');
  for (const base of [0, 1, 2]) {
    const answers = await Promise.all([0, 1, 2, 3].map((writer) => ann.save({ base, writer }, base)));
    const statuses = answers.map(({ status }) => status);
    expect(statuses.toSorted((a, b) => a - b)).toEqual([200, 412, 412, 412]);
    expect((await ann.load()).body).toEqual({ base, writer: statuses.indexOf(200) });
  }
});

it('never writes blindly', async () => {
  const ann = await (await startServer()).player('Ann');
  const put = (headers) => ann.send('PUT', 'saves/lawn', {}, headers);
  for (const headers of [{}, { 'If-Match': '*' }, { 'If-None-Match': '"1"' }])
    expect(await put(headers)).toMatchObject(refusal(428, 'precondition-required'));
  for (const tag of ['"0"', '"1"', 'nonsense'])
    expect(await put({ 'If-Match': tag })).toMatchObject(refusal(412, 'stale'));
  expect((await ann.load()).status).toBe(404);
});

it('lets no account reach another’s save', async () => {
  const { player, device } = await startServer();
  const [ann, bob, nobody] = [await player('Ann'), await player('Bob'), device()];
  await ann.save({ owner: 'Ann' });
  expect(await bob.load()).toMatchObject(refusal(404, 'no-save'));
  expect(await bob.save({ owner: 'Bob' }, 1)).toMatchObject(refusal(412, 'stale'));
  expect(await bob.load('..%2F1%2Flawn')).toMatchObject(refusal(400, 'bad-request'));
  expect((await bob.save({ owner: 'Bob' })).status).toBe(200);
  // A tab that still takes itself for Ann's, after Bob has signed in in another.
  const late = await bob.send('PUT', 'saves/lawn', {}, { 'If-Match': '"1"', 'Diorama-Account': 'Ann' });
  expect(late).toMatchObject(refusal(401, 'signed-out'));
  for (nobody.cookie of ['', 'diorama-session=1', ann.cookie.slice(0, -1)]) {
    expect(await nobody.load()).toMatchObject(refusal(401, 'signed-out'));
    expect(await nobody.save({}, 1)).toMatchObject(refusal(401, 'signed-out'));
  }
  expect([(await ann.load()).body, (await bob.load()).body]).toEqual([{ owner: 'Ann' }, { owner: 'Bob' }]);
});

it('refuses every write from another origin', async () => {
  const { player, url } = await startServer();
  const ann = await player('Ann');
  const body = { name: 'Ann', current: PASSWORD, password: PASSWORD };
  const writes = [
    'POST accounts',
    'POST session',
    'DELETE session',
    'PUT account/password',
    'DELETE account',
    'PUT saves/lawn',
  ];
  for (const headers of [
    { Origin: 'https://other.example' },
    { Origin: 'https://other.example', 'X-Forwarded-Host': 'other.example' },
    { Origin: 'http://127.0.0.1:1' },
    { Origin: 'null' },
    { 'Sec-Fetch-Site': 'same-site' },
  ]) {
    for (const write of writes)
      expect(await ann.send(...write.split(' '), body, headers)).toMatchObject(refusal(403, 'cross-origin'));
  }
  const own = { Origin: new URL(url).origin, 'If-None-Match': '*' };
  expect((await ann.send('PUT', 'saves/lawn', {}, own)).status).toBe(200);
});

it('takes a save of 1 MB and no more, in one piece or in chunks', async () => {
  const ann = await (await startServer()).player('Ann');
  for (const [base, send] of [String, inChunks].entries()) {
    expect((await ann.save(send(saveOfSize(MEGABYTE)), base)).status).toBe(200);
    expect(await ann.save(send(saveOfSize(MEGABYTE + 1)), base + 1)).toMatchObject(refusal(413, 'too-large'));
    expect(await ann.send('POST', 'session', send(saveOfSize(9000)))).toMatchObject(
      refusal(413, 'too-large'),
    );
  }
});

it('refuses what is not a JSON object, and keeps the save', async () => {
  const ann = await (await startServer()).player('Ann');
  await ann.save({ coins: 5 });
  for (const body of ['', '{"coins":', '[]', 'null', '7', Buffer.from('{"a":"\xff"}', 'latin1')]) {
    expect(await ann.save(body, 1)).toMatchObject(refusal(400, 'bad-request'));
    expect(await ann.send('POST', 'accounts', body)).toMatchObject(refusal(400, 'bad-request'));
  }
  expect((await ann.register(['Bob'])).body.message).toBe('The body needs "name", as text.');
  expect(await ann.send('PATCH', 'saves/lawn', {})).toMatchObject(refusal(404, 'not-found'));
  expect((await ann.load()).body).toEqual({ coins: 5 });
});

it('neither stores nor logs a save that was cut off', async () => {
  const { player, url, log } = await startServer();
  const ann = await player('Ann');
  const headers = { Cookie: ann.cookie, 'If-None-Match': '*', Expect: '100-continue' };
  const put = request(`${url}api/saves/lawn`, { method: 'PUT', headers });
  await once(put, 'continue');
  put.write('{}', () => put.destroy());
  await once(put, 'error');
  expect((await ann.load()).status).toBe(404);
  expect(log).toEqual(['127.0.0.1 registered an account']);
});

it('keeps sixteen saves an account', async () => {
  const ann = await (await startServer()).player('Ann');
  for (let game = 0; game < 16; game++) expect((await ann.save({}, 0, `game-${game}`)).status).toBe(200);
  expect(await ann.save({}, 0, 'one-more')).toMatchObject(refusal(409, 'too-many-saves'));
  expect((await ann.save({}, 1, 'game-0')).status).toBe(200);
});

it('says when the database is at its largest size, keeps the last save, and goes on once there is room', async () => {
  const { player, database, log } = await startServer({ databaseBytes: 100_000 });
  const ann = await player('Ann');
  await ann.save({ coins: 5 });
  expect(await ann.save(saveOfSize(MEGABYTE), 1)).toMatchObject(refusal(507, 'disk-full'));
  expect(log.at(-1)).toContain('the disk is full, or it has reached its largest size');
  expect((await ann.load()).body).toEqual({ coins: 5 });
  database.connection.exec('PRAGMA max_page_count = 1000');
  expect((await ann.save(saveOfSize(MEGABYTE), 1)).status).toBe(200);
});
