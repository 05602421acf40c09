import { describe, expect, it } from 'vitest';
import { cell, hex, smallRun } from '../small-game.fixture.ts';
import { nextDraftIsMiner } from './drafts.ts';

const levelTwoDrafts = ({ rules }) => (rules.player.levels[0].loot = 'SECOND');
const randomDrafts = ({ rules }) => (rules.player.levels[0].loot = 'ANY');

describe('building', () => {
  it.each([
    ['sea', hex(20, 0)],
    ['rock', hex(-8, -8)],
    ['portal', hex(-8, 0)],
    ['portal', hex(8, 0)],
    ['checkpoint', hex(4, 0)],
    ['occupied', hex(0, 3)],
  ])('refuses a draft with the reason "%s" and changes nothing', (reason, at) => {
    const { send, run } = smallRun().stand(['A', 0, 3]);
    const before = run.hash();
    expect(send('place', { hex: at })).toBe(reason);
    expect(run.hash()).toBe(before);
    expect(run.log).toEqual([]);
  });

  it('refuses to close the last way to a checkpoint', () => {
    const { send } = smallRun().stand(
      ['WALL', 5, 0],
      ['WALL', 4, 1],
      ['WALL', 3, 1],
      ['WALL', 3, 0],
      ['WALL', 4, -1],
    );
    expect(send('place', { hex: hex(5, -1) })).toBe('cuts-route');
  });

  it('reroutes round a draft, and back when it is undone', () => {
    const { send, board } = smallRun();
    expect(board().route.cells).toHaveLength(17);
    send('place', { hex: hex(0, 0) });
    expect(board().route.cells).toHaveLength(18);
    send('undo');
    expect(board().route.cells).toHaveLength(17);
  });

  it('places a draft in place of a wall, and removes only walls', () => {
    const { send, at } = smallRun().stand(['WALL', 0, 3], ['WALL', 1, 3]);
    send('place', { hex: hex(0, 3) });
    expect(at(0, 3).draft).toBe(1);
    expect(send('remove-wall', { hex: hex(0, 3) })).toBe('not-a-wall');
    send('remove-wall', { hex: hex(1, 3) });
    expect(at(1, 3)).toBeUndefined();
  });

  it('wants exactly five drafts before the phase ends', () => {
    const { send } = smallRun();
    for (const q of [0, 1, 2, 3]) send('place', { hex: hex(q, 3) });
    expect(send('end-build')).toBe('drafts-left');
    send('place', { hex: hex(4, 3) });
    expect(send('place', { hex: hex(5, 3) })).toBe('no-drafts-left');
    expect(send('end-build')).toBeUndefined();
  });

  it('lets the phase end when no legal hex is left, and needs fewer keeps when the drafts run out', () => {
    const { send, state } = smallRun(({ map }) => {
      map.nodes.splice(4);
      map.nodes[0].heights = map.nodes[0].heights.map((row, index) =>
        index === 8 ? row : (index === 9 ? '1' : '').padEnd(17, '.'),
      );
    });
    send('place', { hex: hex(-8, 1) });
    expect(send('end-build')).toBeUndefined();
    send('keep', { hex: hex(-8, 1) });
    expect(state.phase).toBe('wave');
  });

  it('makes the first draft a miner on miner waves, and whenever no miner stands on ore', () => {
    const promised = (wave, ...towers) => {
      const { run, state } = smallRun().stand(...towers);
      state.wave = wave;
      return nextDraftIsMiner(run.content, state);
    };
    const onOre = ['MINER', -5, 4];
    expect([1, 2, 10, 11].map((wave) => promised(wave, onOre))).toEqual([true, false, false, true]);
    expect(promised(2, ['MINER', 0, 4])).toBe(true);
    expect(
      smallRun()
        .draft()
        .state.plan.towers.map(({ type }) => type),
    ).toEqual(['MINER', 'A', 'A', 'A', 'A']);
  });

  it('drafts from the table of the player’s level', () => {
    const kit = smallRun();
    kit.state.experience = 5;
    expect(kit.draft().at(-4, 4).level).toBe(2);
  });

  it('gives the same rolls after undo, wherever they are placed', () => {
    const { send, state, draft } = smallRun(randomDrafts);
    const rolled = () => state.plan.towers.map(({ type }) => type);
    const first = draft() && rolled();
    expect(new Set(first).size).toBeGreaterThan(2);
    while (send('undo') === undefined);
    for (const q of [0, 1, 2, 3, 4]) send('place', { hex: hex(q, -5) });
    expect(rolled()).toEqual(first);
  });
});

describe('selecting', () => {
  it('turns the other drafts into walls and starts the wave after two keeps', () => {
    const { send, state } = smallRun().draft();
    send('keep', { hex: hex(-5, 4) });
    expect(state.phase).toBe('select');
    expect(send('keep', { hex: hex(-5, 4) })).toBe('not-a-draft');
    send('keep', { hex: hex(-4, 4) });
    expect(state.phase).toBe('wave');
    expect(state.plan.towers.map(({ type }) => type)).toEqual(['MINER', 'A', 'WALL', 'WALL', 'WALL']);
    expect(send('undo')).toBe('nothing-to-undo');
  });

  it('merges two into one a level higher on the chosen hex, and four into one two higher', () => {
    const two = smallRun().draft();
    two.send('merge', { hexes: [hex(-3, 4), hex(-4, 4)] });
    expect([two.at(-3, 4).level, two.at(-4, 4).type]).toEqual([2, 'WALL']);
    const four = smallRun().draft();
    four.send('merge', { hexes: [-2, -3, -4, -6].map((q) => hex(q, 4)) });
    expect(four.events.at(-1)).toMatchObject({ type: 'kept', levels: 2 });
    expect(four.at(-2, 4)).toMatchObject({ type: 'A', level: 3, draft: 0 });
  });

  it('refuses merges of three, of one draft twice, of miners, of kept towers and past the top level', () => {
    const { send } = smallRun().stand(['A', 0, 4]).draft();
    const merge = (...columns) => send('merge', { hexes: columns.map((q) => hex(q, 4)) });
    expect([merge(-2, -3, -4), merge(-2, -2), merge(-5, -4), merge(0, -2)]).toEqual([
      'merge-size',
      'not-a-draft',
      'no-levels',
      'not-a-draft',
    ]);
    const top = smallRun(({ loot }) => (loot.rows[0].entries[0].level = 6)).draft();
    expect(top.send('merge', { hexes: [hex(-2, 4), hex(-3, 4)] })).toBe('highest-level');
  });

  it('refuses to merge different drafts', () => {
    const { send, state } = smallRun(randomDrafts).draft();
    const [, first, ...rest] = state.plan.towers;
    const other = rest.findIndex(({ type }) => type !== first.type);
    expect(send('merge', { hexes: [hex(-4, 4), hex([-3, -2, -6][other], 4)] })).toBe('not-identical');
  });

  it('downgrades into a random base type one level lower, the same after undo', () => {
    const types = ['1', '2', '3', '4', '5', '6', '7', '8'].map((seed) => {
      const { send, at } = smallRun(levelTwoDrafts, seed).draft();
      send('downgrade', { hex: hex(-4, 4) });
      const first = at(-4, 4);
      send('undo');
      send('downgrade', { hex: hex(-3, 4) });
      send('downgrade', { hex: hex(-4, 4) });
      expect(at(-4, 4)).toEqual({ ...first, level: 1, draft: 0 });
      return first.type;
    });
    expect(new Set(types)).toEqual(new Set(['A', 'B', 'C']));
  });

  it('downgrades neither a level 1 draft nor a miner', () => {
    const { send } = smallRun().draft();
    expect([-4, -5].map((q) => send('downgrade', { hex: hex(q, 4) }))).toEqual(['lowest-level', 'no-levels']);
  });
});

describe('crafting', () => {
  const hexes = [hex(1, 3), hex(0, 3), hex(2, 3)];
  const ingredients = [
    ['A', 0, 3, 3],
    ['B', 1, 3, 2],
    ['C', 2, 3, 4],
  ];

  it('works only in a wave, stands on the chosen hex at the lowest input’s level, and leaves walls', () => {
    const { send, at, fight } = smallRun().stand(...ingredients);
    expect(send('craft', { hexes })).toBe('craft-in-wave');
    fight();
    expect(send('craft', { hexes })).toBeUndefined();
    expect([at(0, 3).type, at(1, 3).type, at(1, 3).level, at(2, 3).type]).toEqual(['WALL', 'ABC', 2, 'WALL']);
  });

  it('needs each input at its least level, and nothing more', () => {
    const { send } = smallRun(({ recipes }) => (recipes.rows[0].inputs[1].level = 3))
      .stand(...ingredients)
      .fight();
    expect(send('craft', { hexes })).toBe('no-recipe');
    const extra = smallRun()
      .stand(...ingredients, ['A', 3, 3])
      .fight();
    expect(extra.send('craft', { hexes: [...hexes, hex(3, 3)] })).toBe('no-recipe');
    expect(extra.send('craft', { hexes: hexes.slice(1) })).toBe('no-recipe');
  });
});

describe('waves', () => {
  const quick = ({ enemies }) => (enemies.rows[0].speed = 16);

  it('spawns each group by its delay, spacing and health', () => {
    const { state, seconds } = smallRun(({ waves }) => {
      waves.rows[0].groups = [
        { enemy: 'FOE', count: 3, spacingSeconds: 0.5 },
        { enemy: 'FOE', delaySeconds: 2, health: 4 },
      ];
    }).fight();
    const counts = [0.02, 0.48, 0.02, 1.48, 0.02].map((wait) => seconds(wait) ?? state.enemies.length);
    expect(counts).toEqual([1, 1, 2, 3, 4]);
    expect(state.enemies.at(-1).healthScale).toBe(4);
  });

  it('takes 3 health for an enemy at the exit, then starts the next round', () => {
    const { state, seconds, events } = smallRun(quick).fight();
    seconds(1.1);
    expect(state).toMatchObject({ health: 97, wave: 2, phase: 'build' });
    expect(events.filter(({ type }) => type === 'checkpoint')).toMatchObject([
      { cell: cell(4, 0), next: cell(8, 0) },
    ]);
  });

  it('lets a boss take health in proportion to its own', () => {
    const { state, seconds } = smallRun(({ enemies }) =>
      Object.assign(enemies.rows[0], { speed: 16, boss: true, leakDamage: 40 }),
    ).fight();
    seconds(0.1);
    state.enemies[0].damageTaken = 750;
    seconds(1);
    expect(state.health).toBe(90);
  });

  it('is lost at no health, and takes no more commands', () => {
    const { run, send, seconds } = smallRun(
      (documents) => quick(documents) && (documents.rules.player.health = 2),
    ).fight();
    seconds(5);
    expect(run.outcome()).toMatchObject({ result: 'lost', metrics: { wave: 1, health: 0 } });
    expect(send('god-mode')).toBe('not-now');
  });

  it('is won past the last wave, and then scales without end', () => {
    const { run, state, send, seconds, fight } = smallRun(quick);
    for (let wave = 0; wave < 3; wave++) fight().seconds(2);
    expect(run.outcome()).toMatchObject({ result: 'won', metrics: { wave: 3 } });
    send('go-endless');
    const scales = [4, 5, 6].map(() => {
      fight().seconds(0.1);
      const { healthScale } = state.enemies[0];
      seconds(2);
      return healthScale;
    });
    expect(scales).toEqual([4, 4, 16]);
  });

  it('stays won when the endless waves break through, as the overtime of the same round', () => {
    const { run, state, send, fight } = smallRun(quick);
    for (let wave = 0; wave < 3; wave++) fight().seconds(2);
    expect(run.outcome()).not.toHaveProperty('overtime');
    send('go-endless');
    state.health = 1;
    fight().seconds(2);
    expect(run.outcome()).toMatchObject({ result: 'won', overtime: true, metrics: { wave: 4, health: 0 } });
  });

  it('takes no damage in god mode, and marks a run that used a debug command', () => {
    const { state, send, at, fight } = smallRun(quick);
    send('debug-place', { hex: hex(0, 5), preset: 0 });
    expect(at(0, 5)).toMatchObject({ type: 'ABC', level: 3, draft: 0 });
    send('god-mode');
    fight().seconds(2);
    expect(state).toMatchObject({ health: 100, usedDebug: true });
  });
});
