/** What the expert knows. Taking one away shows how much that mechanic matters. */
export interface Skills {
  maze: boolean;
  crafting: boolean;
  /** Tapping further veins, favouring thrifty towers and switching off those that are not needed. */
  ore: boolean;
}
