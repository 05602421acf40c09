import { describe, expect, it } from 'vitest';
import { checkSmall, rowIn, smallRun, upgrade, WATER } from '../../small-lawn.fixture.ts';
import { asIZombie } from './minigames.fixture.ts';

function raid(garden = [], change?, setup?) {
  const kit = smallRun((documents) => {
    asIZombie(documents, garden);
    change?.(documents);
  }, setup);
  return {
    ...kit,
    hire: (lane, zombie = 'walker', column = 5) => kit.send('send', { zombie, lane, column }),
  };
}

describe('buying', () => {
  it('works from the first tick, beyond the line, for as long as the sun lasts', () => {
    const { hire, state } = raid();
    expect([hire(0, 'walker', 4), hire(5), hire(0, 'boss')]).toEqual([
      'before-the-line',
      'off-lawn',
      'no-card',
    ]);
    expect([hire(0, 'shy'), hire(0, 'shy', 8), hire(0, 'helmet')]).toEqual([
      undefined,
      undefined,
      'needs-sun',
    ]);
    expect([state.sun, state.zombies.map(({ x }) => x)]).toEqual([50, [5.5, 8.5]]);
  });

  it('keeps a zombie that cannot swim out of the water', () => {
    const { hire } = raid([], ({ map }) => (map.nodes[0].lanes[1] = WATER));
    expect(hire(1)).toBe('wrong-lane');
  });

  it('is all that the player can do', () => {
    const { send, play } = raid([['pea', 2, 0]]);
    const answers = [send('dig', { lane: 2, column: 0 }), send('choose', { cards: ['pea'] }), play('pea', 3)];
    expect(answers).toEqual(['nothing-to-dig', 'not-now', 'no-card']);
  });
});

describe('sun', () => {
  it('neither falls nor grows, and no clock runs out', () => {
    const { seconds, run, heard, state } = raid(
      [['flower', 0, 0]],
      ({ rules }) => (rules.sun.firstSeconds = 1),
    );
    seconds(60);
    expect([run.outcome(), heard('dropped'), state.sun]).toEqual([undefined, [], 250]);
  });

  it('is paid once for a sunflower, however many eat it, and for no other plant', () => {
    const { hire, seconds, state, standing } = raid([
      ['flower', 0, 4],
      ['lamp', 0, 3],
    ]);
    hire(0);
    hire(0);
    seconds(15);
    expect([standing(), state.sun]).toEqual([[], 250 - 100 + 150]);
  });
});

describe('the garden', () => {
  it('has its mines armed, and a fallen zombie earns nothing', () => {
    const { hire, seconds, state } = raid([['mine', 0, 4]], ({ plants, zombies }) => {
      rowIn(plants, 'mine').behaviours[0].armSeconds = 15;
      rowIn(zombies, 'walker').loot = 'prize';
    });
    hire(0);
    seconds(3);
    expect([state.zombies, state.drops, state.score, state.tally.kills]).toEqual([[], [], 0, 0]);
  });

  it('gains nothing from upgrades, while starting sun is still the player’s', () => {
    const sunny = ({ perks }) =>
      (perks.rows[0].levels = [
        upgrade(
          { type: 'multiply', stat: 'health', value: 2 },
          { type: 'add', stat: 'startingSun', value: 50 },
        ),
      ]);
    const { battle, state } = raid([], sunny, { options: { upgrades: { pea: 2, roots: 1 } } });
    const { health, does } = battle().plant('pea');
    expect([health, does.shoot.damage, state.sun]).toEqual([100, 10, 300]);
  });
});

describe('a game', () => {
  it('is won when every brain is eaten, though the last sun is spent', () => {
    const { hire, seconds, run } = raid();
    for (const lane of [0, 1, 2, 3]) hire(lane);
    seconds(30);
    expect(run.outcome()).toBeUndefined();
    hire(4);
    seconds(30);
    expect(run.outcome()).toMatchObject({
      result: 'won',
      score: 500,
      metrics: { brains: 5, 'loot.coins': 200 },
    });
  });

  it('is lost only once the last zombie has gone and the sun buys no other', () => {
    const { hire, seconds, run, state } = raid([], ({ rules }) => (rules.player.startingSun = 99));
    hire(0);
    seconds(14);
    expect([state.tally.brains, state.zombies.length, run.outcome()]).toEqual([1, 1, undefined]);
    seconds(3);
    expect(run.outcome()).toMatchObject({ result: 'lost', metrics: { sunLeft: 49 } });
  });
});

it.each([
  ['walker has two prices', (documents) => documents['i-zombie'].prices.push({ zombie: 'walker', sun: 5 })],
  ['thief does not walk', (documents) => documents['i-zombie'].prices.push({ zombie: 'thief', sun: 5 })],
  ['leader has no price', ({ waves }) => (waves.pool = [{ zombie: 'leader' }])],
  ['List 1 to 6 zombies', ({ waves }) => (waves.pool = [])],
  ['yard has no waves', ({ levels }) => (levels.rows[0].mode = 'adventure')],
])('validation says: %s', (words, spoil) => {
  const { problems } = checkSmall((documents) => {
    asIZombie(documents);
    spoil(documents);
  });
  expect(problems.map(({ message }) => message)).toContainEqual(expect.stringContaining(words));
});
