import type { StatModifier } from '../content/generated/types.ts';
import { childOf } from '../content/pointer.ts';

interface Behaviour {
  type: string;
}

/** Behaviours are a union within each game, so each game's schema spells out this member for itself. */
export interface GrantModifier<B extends Behaviour> {
  type: 'grant';
  units: readonly string[];
  behaviour: B;
}

export type Modifier<B extends Behaviour = never> = StatModifier | GrantModifier<B>;

export function reaches(modifier: Modifier<Behaviour>, unit: string): boolean {
  return modifier.units.length === 0 || modifier.units.includes(unit);
}

/** A number with some modifiers counted in, to which more can still be added. */
export interface Tally {
  value: number;
  sum: number;
  product: number;
}

export function tallied({ value, sum, product }: Tally, modifier: StatModifier): Tally {
  if (modifier.type === 'set') return { value: modifier.value, sum, product };
  if (modifier.type === 'add') return { value, sum: sum + modifier.value, product };
  return { value, sum, product: product * modifier.value };
}

/** Sets, then additions, then multiplications, so the order in which perks were bought never matters. */
export function totalOf({ value, sum, product }: Tally): number {
  return (value + sum) * product;
}

function modifyNumbers<T extends object>(part: T, prefix: string, modifiers: readonly StatModifier[]): T {
  const result: Record<string, unknown> = {};
  for (const { stat: name } of modifiers) {
    const stat = name.startsWith(prefix) ? name.slice(prefix.length) : name;
    const value = childOf(part, stat);
    if (typeof value !== 'number' || Object.hasOwn(result, stat)) continue;
    const own = modifiers.filter((modifier) => modifier.stat === stat || modifier.stat === prefix + stat);
    result[stat] = totalOf(own.reduce(tallied, { value, sum: 0, product: 1 }));
  }
  return { ...part, ...result };
}

/**
 * A copy of a unit with modifiers applied. A stat is any number of the unit or of its behaviours;
 * `poison.seconds` reaches that behaviour alone. Behaviours are granted first, so that they are modified too.
 */
export function applyModifiers<B extends Behaviour, Unit extends { id: string; behaviours?: B[] }>(
  unit: Unit,
  modifiers: readonly Modifier<B>[],
): Unit {
  const own = modifiers.filter((modifier) => reaches(modifier, unit.id));
  const stats = own.filter((modifier) => modifier.type !== 'grant');
  const granted = own.flatMap((modifier) => (modifier.type === 'grant' ? [modifier.behaviour] : []));
  const result = modifyNumbers(unit, '', stats);
  if (!unit.behaviours && granted.length === 0) return result;
  const behaviours = [...(unit.behaviours ?? []), ...granted];
  return {
    ...result,
    behaviours: behaviours.map((behaviour) => modifyNumbers(behaviour, `${behaviour.type}.`, stats)),
  };
}

/** Every name that a modifier could give for a stat of this unit. */
export function statNames(unit: { behaviours?: Behaviour[] }): string[] {
  const numbers = (part: object): string[] =>
    Object.entries(part).flatMap(([stat, value]) => (typeof value === 'number' ? [stat] : []));
  const inner = (unit.behaviours ?? []).flatMap((behaviour) =>
    numbers(behaviour).flatMap((stat) => [stat, `${behaviour.type}.${stat}`]),
  );
  return [...numbers(unit), ...inner];
}
