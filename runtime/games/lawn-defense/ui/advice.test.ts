import { describe, expect, it } from 'vitest';
import { rowIn, smallRun } from '../small-lawn.fixture.ts';
import { adviceFor } from './advice.ts';

function lessons(...rows) {
  const staged = smallRun((documents) => {
    documents.game.kinds.tutorial = ['tutorial'];
    documents.waves.tutorial = true;
    documents.tutorial = {
      $schema: '../../schemas/lawn-defense/tutorial.schema.json',
      version: 1,
      rows: rows.map((row, index) => ({ id: `lesson-${index}`, text: 'name', ...row })),
    };
  });
  return { ...staged, advice: () => adviceFor(staged.battle()) };
}

function warnedOf(attack) {
  const staged = smallRun(({ zombies, waves }) => {
    waves.requiredCards = ['frost', 'chili'];
    rowIn(zombies, 'boss').behaviours[0].phases = [
      { restSeconds: 2, attacks: [{ warningSeconds: 2, ...attack }] },
    ];
  });
  const boss = staged.call('boss');
  staged.seconds(3);
  return { ...staged, boss, advice: () => adviceFor(staged.battle()) };
}

describe('the tutorial', () => {
  it('points at a free cell until the lesson is learnt', () => {
    const { advice, play, seconds } = lessons(
      { card: 'flower', metric: 'picks.flower', count: 2 },
      { pointsAt: 'sun' },
    );
    expect(advice()).toMatchObject({ cards: ['flower'], cell: { lane: 2, column: 0 } });
    play('flower');
    expect(advice().cell).toEqual({ lane: 1, column: 0 });
    seconds(6);
    play('flower', 5, 4);
    expect(advice().pointsAt).toBe('sun');
  });

  it('asks for a shooter only in a lane that has a zombie and none', () => {
    const { advice, walk, stand } = lessons({ card: 'pea', column: 2, facesZombie: true });
    expect(advice()).toBeUndefined();
    walk('walker', 9, 0);
    walk('walker', 7, 4);
    expect(advice().cell).toEqual({ lane: 4, column: 2 });
    stand('pea', 0, 4);
    expect(advice().cell).toEqual({ lane: 0, column: 2 });
  });

  it('keeps a lesson to its waves, so that a player who skips one is not stuck', () => {
    const { advice, state } = lessons({ metric: 'suns', firstWave: 1, lastWave: 1 });
    const shown = [0, 1, 2].map((wave) => Object.assign(state, { wave }) && advice() !== undefined);
    expect(shown).toEqual([false, true, false]);
  });
});

describe('against a boss', () => {
  it.each([
    ['ice', 'chili'],
    ['fire', 'frost'],
  ])('a ball of %s calls for %s, from its warning on and while it rolls', (element, card) => {
    const { advice, seconds, state } = warnedOf({ type: 'roll', element, scene: 'model' });
    expect(advice()).toMatchObject({ text: `boss.${element}`, cards: [card] });
    seconds(1.5);
    expect(state.balls).toHaveLength(1);
    expect(advice().cards).toEqual([card]);
  });

  it('shows how near a stamp is to being called off', () => {
    const { advice, boss } = warnedOf({ type: 'crush', staggerDamage: 200 });
    boss.fight.stagger = 50;
    expect(advice()).toMatchObject({ text: 'boss.crush', stagger: 0.25 });
  });
});
