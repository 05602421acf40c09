import { narrow } from '../../../content/schema.ts';
import type { Schema } from '../../../content/schema.ts';
import { reaches, tallied, totalOf } from '../../../sim/modifiers.ts';
import type { Tally } from '../../../sim/modifiers.ts';
import type { Plant, PlantBehaviour, PlantModifier } from '../generated/types.ts';
import { tierModifiers } from '../rules/kits.ts';

interface Stat {
  /** Its own name, and for a behaviour's the longer one that reaches that behaviour alone. */
  names: string[];
  schema: Schema;
  tally: Tally;
}

function talliedFor({ names, tally }: Stat, modifiers: readonly PlantModifier[]): Tally {
  let result = tally;
  for (const modifier of modifiers)
    if (modifier.type !== 'grant' && names.includes(modifier.stat)) result = tallied(result, modifier);
  return result;
}

function isAllowed(
  { minimum = -Infinity, maximum = Infinity, type, enum: choices }: Schema,
  tally: Tally,
): boolean {
  const value = totalOf(tally);
  const isRightKind = choices?.includes(value) ?? (type !== 'integer' || Number.isInteger(value));
  return isRightKind && value >= minimum && value <= maximum;
}

function grantsIn(modifiers: readonly PlantModifier[]): PlantBehaviour[] {
  return modifiers.filter((modifier) => modifier.type === 'grant').map(({ behaviour }) => behaviour);
}

/**
 * The numbers of one plant at one tier, as perks pile up on it. Every level of every perk is tried on every plant,
 * so a try looks only at the numbers that it names.
 */
export class PlantLedger {
  readonly #byName = new Map<string, Stat[]>();
  readonly #taken: PlantModifier[] = [];
  #behaviours = 0;

  constructor(
    readonly plant: Plant,
    readonly tier: number,
    private readonly schema: Schema,
  ) {
    this.#enter(this.#statsOf(plant, schema, []));
    this.#grant(plant.behaviours);
    this.take(tierModifiers(plant, tier));
  }

  /** Every name that a modifier could give for one of its numbers. */
  get statNames(): string[] {
    return [...this.#byName.keys()];
  }

  /** Whether it would still keep to its schema. */
  bears(modifiers: readonly PlantModifier[]): boolean {
    const own = modifiers.filter((modifier) => reaches(modifier, this.plant.id));
    const granted = grantsIn(own);
    const fits = (stat: Stat): boolean => isAllowed(stat.schema, talliedFor(stat, own));
    return (
      this.#behaviours + granted.length <= (this.schema.properties?.behaviours?.maxItems ?? Infinity) &&
      granted.every((behaviour) => this.#behaviourStats(behaviour).every(fits)) &&
      own.every((modifier) => this.#namedBy(modifier).every(fits))
    );
  }

  take(modifiers: readonly PlantModifier[]): void {
    const own = modifiers.filter((modifier) => reaches(modifier, this.plant.id));
    this.#grant(grantsIn(own));
    for (const modifier of own)
      for (const stat of this.#namedBy(modifier)) stat.tally = talliedFor(stat, [modifier]);
    this.#taken.push(...own);
  }

  #namedBy(modifier: PlantModifier): Stat[] {
    return (modifier.type !== 'grant' && this.#byName.get(modifier.stat)) || [];
  }

  #grant(behaviours: readonly PlantBehaviour[]): void {
    this.#behaviours += behaviours.length;
    for (const behaviour of behaviours) this.#enter(this.#behaviourStats(behaviour));
  }

  #enter(stats: readonly Stat[]): void {
    for (const stat of stats)
      for (const name of stat.names) this.#byName.set(name, [...(this.#byName.get(name) ?? []), stat]);
  }

  #behaviourStats(behaviour: PlantBehaviour): Stat[] {
    const schema = narrow(this.schema.properties?.behaviours?.items ?? {}, behaviour);
    return this.#statsOf(behaviour, schema, [behaviour.type]);
  }

  /** What has been taken before reaches a behaviour that comes later too. */
  #statsOf(part: object, { properties }: Schema, types: readonly string[]): Stat[] {
    const numbers = Object.entries(part).filter(([, value]) => typeof value === 'number');
    return numbers.map(([name, value]) => {
      const names = [name, ...types.map((type) => `${type}.${name}`)];
      const stat = { names, schema: properties?.[name] ?? {}, tally: { value, sum: 0, product: 1 } };
      return { ...stat, tally: talliedFor(stat, this.#taken) };
    });
  }
}
