import { describe, expect, it } from 'vitest';
import { rowIn, smallCatalog, smallRun, WATER } from '../small-lawn.fixture.ts';

const without = (table, id) => (table.rows = table.rows.filter((row) => row.id !== id));

describe('a live edit', () => {
  it('reaches a shot in the air, a card that is recharging and a zombie on its way', () => {
    const { play, post, walk, seconds, run } = smallRun();
    const [target, walker] = [post(9), walk('walker', 9, 0)];
    play('pea');
    seconds(0.5);
    const refusal = run.edit(
      smallCatalog(({ plants, zombies }) => {
        rowIn(plants, 'pea').behaviours[0].damage = 77;
        rowIn(plants, 'pea').rechargeSeconds = 1;
        rowIn(zombies, 'walker').secondsPerCell = 0.5;
      }),
    );
    seconds(0.5);
    expect([refusal, target.damage, walker.x, play('pea', 1)]).toEqual([
      undefined,
      77,
      expect.closeTo(7.75),
      undefined,
    ]);
  });

  it('kills a zombie whose health falls below its wounds', () => {
    const { post, seconds, run, state } = smallRun();
    post(5, 2, 'walker').damage = 100;
    run.edit(smallCatalog(({ zombies }) => (rowIn(zombies, 'walker').health = 50)));
    seconds(0.02);
    expect([state.zombies, state.score]).toEqual([[], 7]);
  });

  it.each(['thief', 'boss', 'vaulter'])('leaves a %s that loses its trick to walk on', (type) => {
    const { call, stand, seconds, run } = smallRun();
    stand('nut', 8);
    const walker = call(type);
    seconds(1.2);
    expect(walker.activity).not.toBe('walk');
    run.edit(smallCatalog(({ zombies }) => (rowIn(zombies, type).behaviours = [])));
    seconds(1);
    expect([walker.fight, ['walk', 'eat'].includes(walker.activity)]).toEqual([null, true]);
  });

  it('may change the biome under a run', () => {
    const { stand, post, seconds, run } = smallRun();
    stand('shroom');
    const target = post(2);
    seconds(1);
    run.edit(smallCatalog(({ map }) => Object.assign(map.nodes[0], { biome: 'night', fogColumns: 2 })));
    seconds(0.5);
    expect(target.damage).toBe(10);
  });

  it('may end a level by removing the waves that are still to come', () => {
    const { run, seconds } = smallRun(({ waves, rules }) => {
      waves.rows = [{ id: '1' }, { id: '2' }, { id: '3' }];
      rules.waves.firstSeconds = 0;
    });
    seconds(21);
    run.edit(smallCatalog());
    seconds(0.02);
    expect(run.outcome().result).toBe('won');
  });

  it('may delete what the run does not hold', () => {
    expect(smallRun().run.edit(smallCatalog(({ plants }) => without(plants, 'lamp')))).toBeUndefined();
  });

  it.each([
    ['map-changed', undefined, ({ map }) => (map.nodes[0].lanes[0] = WATER)],
    [
      'map-changed',
      undefined,
      ({ map }) => map.nodes.push({ id: 'grave', type: 'grave', lane: 0, column: 5 }),
    ],
    ['unit-deleted', 'flower', ({ plants }) => without(plants, 'flower')],
    ['unit-deleted', 'lamp', ({ plants }) => without(plants, 'lamp')],
    ['unit-deleted', 'lobber', ({ plants }) => without(plants, 'lobber')],
    ['unit-deleted', 'dummy', ({ zombies }) => without(zombies, 'dummy')],
  ])('is refused as %s (%s), and changes nothing', (reason, id, change) => {
    const { run, stand, post, seconds, send } = smallRun();
    stand('lamp', 1);
    stand('lobber');
    post(5);
    seconds(0.1);
    send('dig', { lane: 2, column: 0 });
    const [hash, { catalog }] = [run.hash(), run];
    const refusal = run.edit(smallCatalog(change));
    expect([refusal.reason, refusal.values?.id, run.hash()]).toEqual([`refusal.${reason}`, id, hash]);
    expect(run.catalog).toBe(catalog);
  });
});
