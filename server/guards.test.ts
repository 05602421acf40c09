import { expect, it } from 'vitest';
import { Accounts } from './accounts.ts';
import { networkOf } from './client.ts';
import { LONGEST_QUEUE, Passwords } from './passwords.ts';
import { RateLimit } from './rate-limit.ts';
import { Saves } from './saves.ts';
import { CHEAP, startServer } from './server.fixture.ts';

it('lets a key try again when its window has ended', () => {
  const limit = new RateLimit({ attempts: 1, seconds: 60 });
  limit.count('a', 0);
  expect(() => limit.count('a', 15_000)).toThrow('Try again in 45 s.');
  expect(() => limit.count('a', 60_000)).not.toThrow();
});

it('remembers a bounded number of keys, the latest', () => {
  const limit = new RateLimit({ attempts: 1, seconds: 60 }, 2);
  for (const key of ['a', 'b', 'c']) limit.count(key, 0);
  expect(() => limit.count('b', 0)).toThrow('Too many attempts');
  expect(() => limit.count('a', 0)).not.toThrow();
});

it.each([
  ['192.0.2.1', '192.0.2.1'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['2001:DB8:0:7:1:2:3:4', '2001:db8:0:7::/64'],
  ['2001:db8::7:1:2:3:4', '2001:db8:0:7::/64'],
  ['2001:db8::1', '2001:db8:0:0::/64'],
])('counts %s as %s', (address, network) => expect(networkOf(address)).toBe(network));

it('salts each hash, checks it at its own cost, and takes a letter however it is encoded', async () => {
  const passwords = new Passwords(CHEAP);
  const hash = await passwords.hash('caf\u00e9 noir');
  expect(await passwords.hash('caf\u00e9 noir')).not.toBe(hash);
  expect(await new Passwords().matches('cafe\u0301 noir', hash)).toBe(true);
  expect(await passwords.matches('cafe noir', hash)).toBe(false);
});

it('does the work for unknown names too, and refuses what does not fit the queue', async () => {
  const passwords = new Passwords(CHEAP);
  const results = await Promise.allSettled(Array.from({ length: 100 }, () => passwords.matches('guess')));
  expect(results[LONGEST_QUEUE]).toEqual({ status: 'fulfilled', value: false });
  expect(results.at(-1).reason.code).toBe('busy');
  expect(await passwords.matches('guess')).toBe(false);
});

it('drops what was under way when the password changed or the account went', async () => {
  const { database } = await startServer();
  const accounts = new Accounts(database);
  const before = accounts.sessionOf(await accounts.register('Ann', 'old hash'));
  expect(await accounts.changePassword(before, 'new hash')).toBe(true);
  expect(await accounts.signIn(before)).toBeUndefined();
  expect(await accounts.changePassword(before, 'another hash')).toBe(false);
  expect(await accounts.delete(before)).toBe(false);
  await accounts.delete(accounts.named('Ann'));
  await accounts.register('Bob', 'hash');
  expect(await new Saves(database).write(before.id, 'lawn', 0, '{}')).toBe('signed-out');
});
