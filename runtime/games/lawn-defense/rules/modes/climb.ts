export type DraftKind = 'seed' | 'relic';

/** The state of a Roguelike run. */
export interface Climb {
  type: 'roguelike';
  /** From 0. */
  floor: number;
  /** A floor is prepared for with its drafts and then the choice of cards. */
  stage: 'preparing' | 'fighting' | 'cleared';
  /** The drafts that have not been answered on this floor. */
  owed: DraftKind[];
  seeds: string[];
  /** The level of each relic that is held. */
  relics: Record<string, number>;
  /** What is left of the pause after a floor. */
  restSeconds: number;
}
