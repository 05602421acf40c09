import { rowOf } from '../../../runtime/content/catalog.ts';
import { loadContent } from '../../../runtime/games/hex-defense/rules/content.ts';
import { armourMultiplier } from '../../../runtime/games/hex-defense/rules/damage.ts';
import type { WaveAdapter } from '../../waves/wave-adapter.ts';

/** An enemy resists a kind of damage when less than this share of it gets through. */
const RESISTS_BELOW = 2 / 3;

const ARMOURS = [
  { name: 'Light', physical: false, magic: false },
  { name: 'Physical', physical: true, magic: false },
  { name: 'Magic', physical: false, magic: true },
  { name: 'Both', physical: true, magic: true },
];

export const hexWaves: WaveAdapter = {
  unitKey: 'enemy',
  extra: { key: 'health', heading: 'Health' },
  units: 'Enemies',
  armours: ARMOURS.map(({ name }) => name),
  forecast(catalog, document) {
    const { enemies, rules } = loadContent(catalog);
    return catalog.document(document, 'hex-defense/waves').rows.map(({ groups }) => ({
      drawn: [],
      groups: groups.map(({ enemy: unit, count, health }) => {
        const enemy = rowOf(enemies, unit);
        const resists = (type: 'physical' | 'magic'): boolean =>
          armourMultiplier(rules.armourFactor, enemy, type) < RESISTS_BELOW;
        const wears = ARMOURS.map(
          ({ physical, magic }) => physical === resists('physical') && magic === resists('magic'),
        );
        return { unit, count, health: wears.map((isWorn) => (isWorn ? enemy.health * health : 0)) };
      }),
    }));
  },
};
