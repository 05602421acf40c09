/** A mode's own data, told apart by `type`. A mode that needs none leaves `state.mode` out. */
export type ModeState =
  // Between flags, the player may change cards.
  { type: 'survival'; round: number; resting: boolean };
