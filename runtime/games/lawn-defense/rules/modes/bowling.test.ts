import { describe, expect, it } from 'vitest';
import { checkSmall, rowIn, smallCatalog, staged, upgrade } from '../../small-lawn.fixture.ts';
import { asBowling } from './minigames.fixture.ts';

/** An alley whose conveyor brings one kind of nut. */
function catalogOf(nut, change?) {
  return smallCatalog((documents) => {
    asBowling(documents);
    documents.bowling.rows = [rowIn(documents.bowling, nut)];
    change?.(documents);
  });
}

function alley(nut = 'plain', change?, setup?) {
  const kit = staged(catalogOf(nut, change), setup);
  return {
    ...kit,
    bowl: (lane, column = 0) => kit.send('bowl', { id: kit.state.mode.belt[0].id, lane, column }),
    pins: (...spots) => spots.map(([x, lane, type = 'walker']) => kit.post(x, lane, type)),
    lanesHit: () => kit.heard('nut-hit').map(({ lane }) => lane),
  };
}

describe('the conveyor', () => {
  it('brings a nut at its pace, and stops when it is full', () => {
    const { seconds, times, bowl } = alley();
    seconds(9);
    bowl(0);
    seconds(3);
    expect(times('nut-delivered')).toEqual([2, 4, 11]);
  });

  it('runs faster with a perk that shortens recharge', () => {
    const quick = ({ perks }) =>
      (perks.rows[0].levels = [upgrade({ type: 'multiply', stat: 'rechargeSeconds', value: 0.5 })]);
    const { seconds, times } = alley('plain', quick, { options: { upgrades: { roots: 1 } } });
    seconds(3);
    expect(times('nut-delivered')).toEqual([1, 2]);
  });

  it('takes the place of sun and cards', () => {
    const { seconds, state, play, send } = alley('plain', ({ rules }) => (rules.sun.firstSeconds = 1));
    expect([send('choose', { cards: ['pea'] }), play('pea')]).toEqual(['not-now', 'no-card']);
    seconds(3);
    expect([state.sun, state.drops]).toEqual([0, []]);
  });
});

describe('a nut', () => {
  it('is set down behind the line, and only once', () => {
    const { bowl, send, state } = alley();
    const { id } = state.mode.belt[0];
    expect([bowl(0, 3), bowl(5), bowl(0, 2)]).toEqual(['over-the-line', 'off-lawn', undefined]);
    expect(send('bowl', { id, lane: 0, column: 0 })).toBe('no-nut');
  });

  it('zigzags from zombie to zombie, and each hit pays more', () => {
    const { bowl, pins, seconds, lanesHit, state } = alley();
    pins([4, 0], [4.7, 1], [5.2, 0], [5.7, 1], [6, 3]);
    bowl(0);
    seconds(3);
    expect(lanesHit()).toEqual([0, 1, 0, 1]);
    expect(state.score).toBe(4 * 7 + 100 + 1000 + 1000);
    expect([state.tally.bestCombo, state.drops.length, state.mode.rolling]).toEqual([4, 2, []]);
  });

  it('comes back off the far edge', () => {
    const { bowl, pins, seconds, lanesHit, heard } = alley();
    pins([2, 0], [7.4, 2]);
    bowl(0);
    seconds(3);
    expect(lanesHit()).toEqual([0, 2]);
    expect(heard('nut-bounced')[0].lane).toBe(4);
  });

  it('takes one of a heap, and hits armour first', () => {
    const { bowl, pins, seconds } = alley();
    const [front, behind] = pins([8, 0, 'helmet'], [8.1, 0]);
    bowl(0);
    seconds(3);
    expect([front.armourDamage, front.damage, behind.damage]).toEqual([100, 100, 0]);
  });

  it('that explodes takes the cells around its first zombie, and is gone', () => {
    const { bowl, pins, seconds, state } = alley('hot');
    const [far, aside] = pins([8, 2], [4.5, 4], [4.5, 2], [5.5, 1], [3.5, 3]);
    bowl(2);
    seconds(3);
    expect(state.zombies).toEqual([far, aside]);
  });

  it('that ploughs keeps its lane, and hits each zombie once', () => {
    const { bowl, pins, seconds, lanesHit } = alley('giant');
    const [tough] = pins([4, 2, 'dummy'], [4.1, 2], [8, 2], [5, 1], [5, 3]);
    bowl(2);
    seconds(3);
    expect([lanesHit(), tough.damage]).toEqual([[2, 2, 2], 200]);
  });

  it('cannot be deleted by a live edit while it is in play', () => {
    expect(alley().run.edit(catalogOf('giant'))).toEqual({
      reason: 'refusal.unit-deleted',
      values: { id: 'plain' },
    });
  });
});

describe('a game', () => {
  const soon = ({ bowling, waves }) => {
    bowling.firstWaveSeconds = 1;
    waves.rows[0].groups = [{ zombie: 'walker', lane: 2, count: 2, spacingSeconds: 6 }];
  };

  it('is won when the last wave is down', () => {
    const { bowl, seconds, run } = alley('plain', soon);
    for (const wait of [2, 6]) {
      seconds(wait);
      bowl(2);
    }
    seconds(3);
    expect(run.outcome()).toMatchObject({ result: 'won', metrics: { bowled: 2, kills: 2, mowersLeft: 5 } });
  });

  it('is lost when a zombie passes a spent mower', () => {
    const { seconds, run, state } = alley('plain', soon);
    state.mowers[2].status = 'spent';
    seconds(30);
    expect(run.outcome().result).toBe('lost');
  });
});

it('warns of an explosion with no effect', () => {
  const { problems } = checkSmall((documents) => {
    asBowling(documents);
    delete rowIn(documents.bowling, 'hot').effect;
  });
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining('hot explodes unseen')]);
});
