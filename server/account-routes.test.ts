import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PASSWORD, refusal, startServer } from './server.fixture.ts';

const statuses = (answers) => answers.map(({ status }) => status).toSorted((a, b) => a - b);
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const DAY = 86_400_000;

describe('sessions', () => {
  it('start with registering or signing in, and end for good with signing out', async () => {
    const { device } = await startServer();
    const [phone, desk] = [device(), device()];
    expect((await phone.send('GET', 'health')).body).toEqual({ ok: true, account: null });
    expect(await phone.register('Ann')).toMatchObject({ status: 201, body: { name: 'Ann' } });
    expect(await desk.signIn(' ANN ')).toMatchObject({ status: 200, body: { name: 'Ann' } });
    const { cookie } = phone;
    expect((await phone.send('DELETE', 'session')).headers.get('Set-Cookie')).toContain('Max-Age=0');
    phone.cookie = cookie;
    expect([await phone.account(), await desk.account()]).toEqual([null, 'Ann']);
  });

  it('have a cookie that scripts cannot read, Secure behind HTTPS, for the folder that it came from', async () => {
    const { device } = await startServer({ trustProxy: true });
    const attributes = ({ headers }) => headers.get('Set-Cookie').split('; ').slice(1).toSorted();
    const plain = ['HttpOnly', 'Max-Age=7776000', 'SameSite=Strict'];
    expect(attributes(await device().register('Ann'))).toEqual(plain);
    expect(attributes(await device({ 'X-Forwarded-Proto': 'https' }).signIn('Ann'))).toEqual([
      ...plain,
      'Secure',
    ]);
  });

  it('last 90 days from the last visit', async () => {
    const { player, database } = await startServer();
    const ann = await player('Ann');
    const wait = (days) => database.run('UPDATE sessions SET expires_at = expires_at - ?', days * DAY);
    for (const [days, account] of [
      [89, 'Ann'],
      [89, 'Ann'],
      [91, null],
    ]) {
      wait(days);
      expect(await ann.account()).toBe(account);
    }
  });

  it('are at most twenty an account, and the oldest goes', async () => {
    const { player, device } = await startServer();
    const first = await player('Ann');
    for (let count = 1; count < 20; count++) await device().signIn('Ann');
    expect(await first.account()).toBe('Ann');
    await device().signIn('Ann');
    expect(await first.account()).toBeNull();
  });

  it('end on other devices when the password changes', async () => {
    const { player, device } = await startServer();
    const [phone, desk, bob] = [await player('Ann'), device(), await player('Bob')];
    await desk.signIn('Ann');
    const change = (current, password) => phone.send('PUT', 'account/password', { current, password });
    expect(await change('a wrong guess', 'a new password')).toMatchObject(refusal(403, 'wrong-password'));
    expect(await change(PASSWORD, 'short')).toMatchObject(refusal(400, 'bad-password'));
    expect(await desk.account()).toBe('Ann');
    expect((await change(PASSWORD, 'a new password')).status).toBe(204);
    expect([await phone.account(), await desk.account(), await bob.account()]).toEqual(['Ann', null, 'Bob']);
    expect(await desk.signIn('Ann')).toMatchObject(refusal(401, 'wrong-credentials'));
    expect((await desk.signIn('Ann', 'a new password')).status).toBe(200);
  });
});

it('deletes an account with its saves and sessions, and frees the name', async () => {
  const { player, database } = await startServer();
  const ann = await player('Ann');
  await ann.save({ coins: 5 });
  const remove = (password) => ann.send('DELETE', 'account', { password });
  expect(await remove('a wrong guess')).toMatchObject(refusal(403, 'wrong-password'));
  expect((await remove(PASSWORD)).status).toBe(204);
  for (const table of ['accounts', 'sessions', 'saves'])
    expect(database.row(`SELECT count(*) AS count FROM ${table}`).count).toBe(0);
  expect(await (await player('Ann')).load()).toMatchObject(refusal(404, 'no-save'));
});

it('answers an unknown name as it does a wrong password', async () => {
  const { player, device } = await startServer();
  await player('Ann');
  const { status, text } = await device().signIn('Ann', 'a wrong guess');
  for (const name of ['Nobody', '', 'Ann\0'])
    expect(await device().signIn(name)).toMatchObject({ status, text });
});

it('keeps passwords and tokens out of its files and its log', async () => {
  const { player, device, folder, log, stop } = await startServer();
  const token = (await player('Ann')).cookie.split('=')[1];
  await device().signIn(PASSWORD, 'typed in the wrong field');
  await device().send('POST', 'session', `{"password": ${PASSWORD}}`);
  await stop();
  const files = readdirSync(join(folder, 'data')).map((file) =>
    readFileSync(join(folder, 'data', file), 'latin1'),
  );
  const kept = [...files, ...log].join('\n');
  expect(kept).toContain('Ann');
  expect(kept).toContain('failed to sign in');
  for (const secret of [PASSWORD, token]) expect(kept).not.toContain(secret);
});

describe('names', () => {
  it('may be in any script, and are only ever text', async () => {
    const { device } = await startServer();
    const names = [
      '向日葵',
      'Подсолнух',
      'می‌خواهم',
      'हिन्दी',
      '👩‍🌾',
      "x'); DROP TABLE saves;--",
      '<b>&',
      '__proto__',
      '007',
    ];
    for (const name of names) {
      const own = device({ 'Diorama-Account': encodeURIComponent(name) });
      expect((await device().register(name)).body).toEqual({ name });
      expect((await own.signIn(name)).body).toEqual({ name });
      expect((await own.save({ name })).status).toBe(200);
    }
  });

  it('are taken whatever their case, width, composition or invisible marks', async () => {
    const { device } = await startServer();
    const pairs = [
      ['Ann', 'ＡＮＮ'],
      ['Ёж', 'е\u0308Ж'],
      ['Straße', 'STRASSE'],
      ['Bob', 'B\u200bob'],
      ['a b', 'a\u00a0 b'],
    ];
    for (const [first, second] of pairs) {
      expect((await device().register(first)).status).toBe(201);
      expect(await device().register(second)).toMatchObject(refusal(409, 'name-taken'));
    }
    expect(statuses(await times(3, () => device().register('Eve')))).toEqual([201, 409, 409]);
  });

  it('cannot be blank, too long, or steer the text around them', async () => {
    const { device } = await startServer();
    for (const name of ['', '  ', '\u200b', 'a'.repeat(33), 'a\nb', 'a\0b', '\u202eevil', '\ud800'])
      expect(await device().register(name)).toMatchObject(refusal(400, 'bad-name'));
  });
});

describe('a flood', () => {
  it('of sign-ins from one client is cut off, whatever it claims to be, and saves go on', async () => {
    const { player, device } = await startServer();
    const ann = await player('Ann');
    const answers = await times(33, (n) => device({ 'X-Forwarded-For': `192.0.2.${n}` }).signIn(`name ${n}`));
    expect(statuses(answers)).toEqual([...Array(30).fill(401), 429, 429, 429]);
    const refused = answers.find(({ status }) => status === 429);
    expect(refused.body.error).toBe('rate-limited');
    expect(Number(refused.headers.get('Retry-After'))).toSatisfy((seconds) => seconds >= 1 && seconds <= 60);
    expect((await ann.save({})).status).toBe(200);
  });

  it('behind a proxy counts by the proxy’s own entry', async () => {
    const { device } = await startServer({ trustProxy: true });
    const from = (chain) => device({ 'X-Forwarded-For': chain });
    const answers = await times(31, (n) => from(`192.0.2.${n}, 198.51.100.1`).signIn(`name ${n}`));
    expect(statuses(answers).slice(-2)).toEqual([401, 429]);
    expect((await from('198.51.100.1, 198.51.100.2').signIn('Ann')).status).toBe(401);
  });

  it('of guesses at one name is cut off from all clients, and leaves its owner in charge', async () => {
    const { player, device } = await startServer({ trustProxy: true });
    const ann = await player('Ann');
    const guess = (n) =>
      device({ 'X-Forwarded-For': `192.0.2.${n}` }).signIn(n % 2 ? 'ann' : 'ANN', `guess ${n}`);
    expect(statuses(await times(12, guess))).toEqual([...Array(10).fill(401), 429, 429]);
    expect(
      (await ann.send('PUT', 'account/password', { current: PASSWORD, password: 'a new one' })).status,
    ).toBe(204);
  });

  it('of registrations is cut off', async () => {
    const { device } = await startServer();
    expect(statuses(await times(61, (n) => device().register(`name ${n}`))).slice(-2)).toEqual([201, 429]);
  });
});
