import type { Outcome, Refusal } from '../../../../sim/game.ts';
import type { Command, PlantModifier, WavesDocument, Zombie } from '../../generated/types.ts';
import type { Battle } from '../battle.ts';
import type { LawnContent } from '../content.ts';
import type { LawnState, Planted, Walker } from '../state.ts';

export type Commands = {
  [Type in Command['type']]?: (
    battle: Battle,
    command: Extract<Command, { type: Type }>,
  ) => Refusal | undefined;
};

/**
 * What a battle is made from. Each is a pure function of content and state, first asked before the mode's `start`.
 * A mode that changes an answer in mid-run calls `battle.reread()`.
 */
interface Setting {
  /** The lawn, in place of the level's. */
  scene?(content: LawnContent, state: LawnState): string;
  /** In place of the level's. */
  waves?(content: LawnContent, state: LawnState): WavesDocument;
  /** A row of the zombies' table as this mode has it. */
  zombie?(content: LawnContent, state: LawnState, zombie: Zombie): Zombie;
  /** Applied with the perks. */
  modifiers?(content: LawnContent, state: LawnState): PlantModifier[];
}

/** How a mode differs from a battle of the campaign. Its own data is `state.mode`. */
export interface Mode extends Setting {
  /** Once the lawn is laid out and the cards are dealt. */
  start?(battle: Battle): void;
  /** Its own commands, and those of the battle that it takes over or refuses. */
  commands?: Commands;
  /** In place of the plants that the campaign has handed out. */
  cardsOnOffer?(battle: Battle): string[];
  /** While the player decides something, time stands still and only the mode's own commands are taken. */
  isWaiting?(battle: Battle): boolean;
  /** After all else has moved. */
  tick?(battle: Battle): void;
  /** The zombies are the player's: they earn nothing by dying, and the plants have no upgrades and make no sun. */
  playsZombies?: boolean;
  /** It falls as the biome has it, unless this says otherwise. */
  sunFalls?: false;
  /** Whether a zombie with no plant in reach spends these seconds on another meal. */
  feed?(battle: Battle, walker: Walker, seconds: number): boolean;
  onPlantEaten?(battle: Battle, plant: Planted): void;
  /** The id of something of its own that is in play, and that a live edit has deleted. */
  deletedUnit?(after: LawnContent, state: LawnState): string | undefined;
  /** Whether a zombie at the house ends the run. It does unless this says otherwise. */
  guardsHouse?: boolean;
  /** Asked after each tick, in place of winning once the waves are over. */
  result?(battle: Battle): Outcome['result'] | undefined;
  /** Beside the tally. */
  metrics?(battle: Battle): Record<string, number>;
  /** The figures of a Continue entry, or undefined while the run may not be stored. */
  bookmark?(battle: Battle): Record<string, number> | undefined;
}
