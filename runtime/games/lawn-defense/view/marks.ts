/** In cells: x from the house towards the street, and y across the lanes. */
export interface LawnPoint {
  x: number;
  y: number;
}

export interface LawnCell {
  lane: number;
  column: number;
}

/** What the interface asks the view to show on the lawn. */
export interface Marks {
  /** The middle of the magnet's ring. */
  pointer?: LawnPoint | undefined;
  /** Where the card or the shovel in hand would act. */
  cell?: LawnCell | undefined;
  /** The plant in hand. */
  ghost?: string | undefined;
  /** The mode's own piece in hand. */
  piece?: string | undefined;
  /** Whether the cell would take it. */
  allowed: boolean;
  digging: boolean;
  /** The cell that the tutorial points at. */
  hint?: LawnCell | undefined;
  /** Where collected sun flies to, in CSS pixels of the canvas. */
  sunTarget?: { x: number; y: number } | undefined;
}
