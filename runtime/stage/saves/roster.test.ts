import { describe, expect, it } from 'vitest';
import { checkedName, freeName, initialOf, nameInFile } from './profile-names.ts';
import { Roster } from './roster.ts';
import { Saves } from './saves.ts';
import { memoryStore } from './store.ts';

function device() {
  const store = memoryStore();
  const savesOf = (id?: string) => new Saves('shop', id, undefined, store);
  const earn = (id?: string) => savesOf(id).change((save) => ({ ...save, progress: { coins: 5 } }));
  const progressOf = async (id) => (await savesOf(id).load()).save.progress;
  return { store, savesOf, earn, progressOf, roster: new Roster(store, 'shop', () => 'Player') };
}

describe('the list of profiles', () => {
  it('starts with the save that was there, and gives a new profile none of it', async () => {
    const { roster, earn, progressOf } = device();
    await earn();
    expect(await progressOf((await roster.read()).last)).toEqual({ coins: 5 });
    const { profiles, last } = await roster.add('Ann');
    expect(roster.namesOf(profiles)).toEqual(['Player', 'Ann']);
    expect(await progressOf(last)).toEqual({});
  });

  it('remembers the last one chosen, and a save stays through a new name', async () => {
    const { roster, earn, progressOf } = device();
    const { last: ann } = await roster.add('Ann');
    await earn(ann);
    await roster.add('Bo');
    await roster.choose(ann);
    await roster.rename(ann, 'ANN');
    const { profiles, last } = await roster.read();
    expect(roster.namesOf(profiles)).toEqual(['Player', 'ANN', 'Bo']);
    expect(await progressOf(last)).toEqual({ coins: 5 });
    await expect(roster.rename(ann, 'player')).rejects.toThrow('profile.name-taken');
  });

  it('takes in a guest’s save whole', async () => {
    const [{ roster, progressOf }, guest] = [device(), device()];
    await guest.earn();
    const { last } = await roster.add('Ann', await guest.savesOf().contents());
    expect(await progressOf(last)).toEqual({ coins: 5 });
  });

  it('deletes a save for good, even if a tab still plays it, and always leaves a profile', async () => {
    const { roster, earn, progressOf, savesOf } = device();
    await earn();
    const { last: old } = await roster.read();
    const { profiles, last } = await roster.remove(old);
    expect(profiles).toEqual([{ id: last, name: '' }]);
    expect(await progressOf(last)).toEqual({});
    for (const late of [() => earn(old), () => roster.choose(old), () => roster.rename(old, 'Ann')])
      await expect(late()).rejects.toThrow('profile.gone');
    expect((await savesOf(old).peek()).progress).toEqual({});
  });

  it('leaves a list of a newer format as it is', async () => {
    const { roster, store } = device();
    await store.transact([], () => [
      [['shop', 'guest', 'profiles'], { format: 'diorama-profiles', version: 9 }],
    ]);
    await expect(roster.add('Ann')).rejects.toThrow('save.too-new');
  });
});

describe('a name', () => {
  it.each([
    ['  Ann \t Lee\n', 'Ann Lee'],
    ['<b>x</b>', '<b>x</b>'],
    ['Zoe\u0308', 'Zoë'],
    ['小明\u3000', '小明'],
    ['👩‍🌾'.repeat(24), '👩‍🌾'.repeat(24)],
  ])('typed as %j is %j', (typed, name) => expect(checkedName(typed, [])).toBe(name));

  it.each([
    [' \u200B ', 'empty'],
    ['x'.repeat(25), 'long'],
    ['аня ', 'taken'],
  ])('typed as %j is refused as %s', (typed, why) =>
    expect(() => checkedName(typed, ['Аня'])).toThrow(`profile.name-${why}`),
  );

  it('comes from an imported file’s name, and is numbered if it is taken', () => {
    const files = ['shop-Ann.save.json', 'shop-Ann.save (1).json', 'shop-Ann(2).save.json', 'Ann.JSON'];
    expect(files.map((file) => nameInFile(file, 'shop'))).toEqual(['Ann', 'Ann', 'Ann', 'Ann']);
    expect(freeName('Ann', ['ann', 'Ann 2'])).toBe('Ann 3');
    expect(freeName('x'.repeat(30), ['x'.repeat(24)])).toBe(`${'x'.repeat(22)} 2`);
  });

  it('has a whole letter for its initial', () => {
    expect(['аня', '👩‍🌾 Bo'].map(initialOf)).toEqual(['А', '👩‍🌾']);
  });
});
