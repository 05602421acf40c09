/** The actions that keys and fingers are holding down, and the joystick. */
export class HeldInput {
  /** Right and up on the screen, each from -1 to 1. */
  readonly stick = { x: 0, y: 0 };
  /** By what holds them, so that an action held twice lasts until both let go. */
  readonly #actions = new Map<string | number, string>();

  constructor(private readonly onChange: () => void) {}

  isHeld(action: string): boolean {
    return [...this.#actions.values()].includes(action);
  }

  /** `holder` is a key's code or a pointer's id. */
  hold(holder: string | number, action: string): void {
    if (this.#actions.get(holder) === action) return;
    this.#actions.set(holder, action);
    this.onChange();
  }

  release(holder: string | number): void {
    if (this.#actions.delete(holder)) this.onChange();
  }

  tilt(x: number, y: number): void {
    Object.assign(this.stick, { x, y });
    this.onChange();
  }

  /** For when the release may never arrive: a pause, or a loss of focus. */
  drop(): void {
    this.#actions.clear();
    this.tilt(0, 0);
  }
}
