import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SaveSync } from './save-sync.ts';
import { Saves } from './saves.ts';
import { memoryStore } from './store.ts';

function account() {
  const server = {
    held: undefined,
    losesAnswers: false,
    get: async () => structuredClone(server.held),
    async put(body, revision) {
      if (revision !== (server.held?.revision ?? 0)) return undefined;
      server.held = { revision: revision + 1, body: JSON.parse(JSON.stringify(body)) };
      if (server.losesAnswers) throw new Error('lost');
      return revision + 1;
    },
  };
  async function device(store = memoryStore()) {
    const saves = new Saves('shop', 'ann', undefined, store);
    const link = new SaveSync(saves);
    if (!(await link.read()).link) await link.link('Ann', false);
    return {
      store,
      link,
      win: (level) => saves.change((save) => ({ ...save, progress: { ...save.progress, [level]: true } })),
      won: async () => Object.keys((await saves.load()).save.progress),
      backups: async () => (await link.read()).backups.map(({ save }) => Object.keys(save.progress)),
      sync: (isBetweenRounds = true) => link.sync(server, () => isBetweenRounds),
    };
  }
  return { server, device };
}

/** Two devices that agree on one win. */
async function pair() {
  const { server, device } = account();
  const [phone, desk] = [await device(), await device()];
  await phone.win('a');
  await phone.sync();
  await desk.sync();
  return { server, device, phone, desk };
}

async function diverged() {
  const both = await pair();
  await both.phone.win('b');
  await both.desk.win('c');
  await both.phone.sync();
  return { ...both, conflict: await both.desk.sync() };
}

describe('syncing a save', () => {
  it('brings progress to the other device, but not in a round', async () => {
    const { phone, desk } = await pair();
    await phone.win('b');
    await phone.sync();
    expect([await desk.sync(false), await desk.won()]).toEqual([{ type: 'waiting' }, ['a']]);
    expect([await desk.sync(), await desk.won()]).toEqual([{ type: 'arrived' }, ['a', 'b']]);
  });

  it('writes nothing when nothing was played', async () => {
    const { server, phone, desk } = await pair();
    await phone.win('a');
    expect([await phone.sync(), await desk.sync()]).toEqual([{ type: 'synced' }, { type: 'synced' }]);
    expect(server.held.revision).toBe(1);
  });

  it('shows both sides with their times, and changes neither, when they diverge', async () => {
    const { server, desk, conflict } = await diverged();
    const dated = (progress) => ({ save: { progress }, changedAt: expect.any(Number) });
    expect(conflict).toMatchObject({
      type: 'conflict',
      mine: dated({ c: true }),
      theirs: dated({ b: true }),
    });
    expect([await desk.won(), server.held.revision]).toEqual([['a', 'c'], 2]);
  });

  it.each([
    ['mine', ['a', 'c'], ['a', 'b']],
    ['theirs', ['a', 'b'], ['a', 'c']],
  ])('spreads the choice of %s, and can restore the other', async (side, chosen, other) => {
    const { phone, desk, conflict } = await diverged();
    // As from two tabs.
    await desk.link.choose(side, conflict.theirs);
    await desk.link.choose(side, conflict.theirs);
    await desk.sync();
    await phone.sync();
    expect([await phone.won(), await desk.backups()]).toEqual([chosen, [other]]);
    await desk.link.restore((await desk.link.read()).backups[0]);
    await desk.sync();
    await phone.sync();
    expect([await phone.won(), await desk.backups()]).toEqual([other, [chosen]]);
  });

  it.each(['phone', 'desk'])('sees no conflict in a lost answer, when the %s plays on', async (name) => {
    const both = await pair();
    const { server, phone, desk } = both;
    await phone.win('b');
    server.losesAnswers = true;
    await expect(phone.sync()).rejects.toThrow('lost');
    server.losesAnswers = false;
    await desk.sync();
    await both[name].win('c');
    for (const device of [both[name], phone, desk]) await device.sync();
    expect([await phone.won(), await desk.won()]).toEqual([
      ['a', 'b', 'c'],
      ['a', 'b', 'c'],
    ]);
  });

  it('asks before it takes an older save from a server that was restored', async () => {
    const { server, phone } = await pair();
    const backup = server.held;
    await phone.win('b');
    await phone.sync();
    server.held = backup;
    expect((await phone.sync()).type).toBe('conflict');
  });

  it('fetches the account’s save in the place of a damaged one', async () => {
    const { phone } = await pair();
    await phone.store.transact([], () => [[['shop', 'ann', 'save'], 'rubbish']]);
    expect([await phone.sync(), await phone.won()]).toEqual([{ type: 'arrived' }, ['a']]);
  });

  it.each([
    [{ version: 99 }, 'save.too-new'],
    [{ game: 'other' }, 'save.other-game'],
    [{ records: 5 }, 'save.not-a-save'],
  ])('neither takes nor overwrites a save with %o', async (fault, reason) => {
    const { server, phone } = await pair();
    server.held = { revision: 2, body: { ...server.held.body, ...fault } };
    await phone.win('b');
    await expect(phone.sync()).rejects.toMatchObject({ refusal: { reason } });
    expect([await phone.won(), server.held.revision]).toEqual([['a', 'b'], 2]);
  });

  it('never sets two tabs against each other, however their requests interleave', async () => {
    const property = fc.asyncProperty(fc.scheduler(), async (scheduler) => {
      const { server, device, phone } = await pair();
      const late =
        (call) =>
        async (...values) => {
          await scheduler.schedule(Promise.resolve());
          return scheduler.schedule(call(...values));
        };
      const slow = { get: late(server.get), put: late(server.put) };
      const playing = [phone, await device(phone.store)].map(async (tab, index) => {
        for (const level of ['b', 'c']) {
          await tab.win(level + index);
          expect((await tab.link.sync(slow, () => true)).type).toMatch(/synced|again/);
        }
      });
      await scheduler.waitFor(Promise.all(playing));
      expect((await phone.sync()).type).toBe('synced');
      expect(Object.keys(server.held.body.progress).toSorted()).toEqual(['a', 'b0', 'b1', 'c0', 'c1']);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
