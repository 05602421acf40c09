import { describe, expect, it } from 'vitest';
import { draftOf } from './rules/modes/roguelike-drafts.ts';
import { catalog } from './shipped.fixture.ts';
import { staged } from './small-lawn.fixture.ts';
import { relicFigures } from './ui/modes/relic-figures.ts';

const relics = catalog.rows('relic', 'lawn-defense/relics');

/** The first floor with one relic at a level: two sunflowers, a shooter, and a nut that a bucket is eating. */
function skirmish(relic, level) {
  const { state, battle, stand, post, seconds } = staged(catalog, { level: 'roguelike' });
  Object.assign(state.mode, { stage: 'fighting', relics: { [relic]: level } });
  Object.assign(state, { nextWaveSeconds: 600, skySeconds: 600 });
  battle().reread();
  for (const lane of [0, 1]) stand('sunflower', 0, lane);
  stand('peashooter');
  const nut = stand('wall-nut', 3);
  const [eater, beside] = [post(4.05, 2, 'bucket'), post(4.05, 3, 'bucket')];
  seconds(15);
  return {
    nutHealth: -nut.damage,
    sun: state.drops.reduce((sum, { count }) => sum + count, 0),
    bodyDamage: eater.damage,
    armourDamage: eater.armourDamage,
    damageBeside: beside.armourDamage,
  };
}

describe('the shipped relics', () => {
  it.each([
    ['chain-lightning', 'damageBeside'],
    ['toxic-soil', 'bodyDamage'],
    ['solar-resonance', 'sun'],
    ['iron-bark', 'nutHealth'],
    ['iron-bark', 'armourDamage'],
    ['vampire-sap', 'nutHealth'],
    ['tree-stimulant', 'armourDamage'],
  ])('%s raises %s, and more so at its top level', (relic, figure) => {
    const [none, first, top] = [0, 1, 3].map((level) => skirmish(relic, level)[figure]);
    expect(first).toBeGreaterThan(none);
    expect(top).toBeGreaterThan(first);
  });

  it('are offered three at a time', () => {
    const { battle, send } = staged(catalog, { level: 'roguelike' });
    send('draft', { option: draftOf(battle()).options[0] });
    expect(draftOf(battle()).options.filter((id) => relics.has(id))).toHaveLength(3);
  });

  it('have a figure for every blank in their texts, at every level', () => {
    const unfilled = catalog.all('strings').flatMap(([, { language, rows }]) =>
      [...relics.values()].flatMap(({ about, levels }) => {
        const blanks = rows.find(({ id }) => id === about).text.match(/(?<=\{)\w+/g);
        return levels.flatMap(({ modifiers }) =>
          blanks.filter((name) => !relicFigures(modifiers, language)[name]),
        );
      }),
    );
    expect(unfilled).toEqual([]);
  });
});

it('words a share and a multiplier as percentages', () => {
  const modifiers = [
    { type: 'multiply', stat: 'rechargeSeconds', value: 0.8 },
    { type: 'grant', behaviour: { type: 'leech', share: 0.3, sun: 10 } },
  ];
  expect(relicFigures(modifiers, 'en')).toMatchObject({
    rechargeSeconds: '20%',
    leechShare: '30%',
    sun: '10',
  });
});
