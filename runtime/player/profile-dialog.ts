import type { Refusal } from '../sim/game.ts';
import { SaveFault } from '../stage/saves.ts';
import type { Profiles } from './profiles.ts';

export type ProfileStep =
  | { type: 'list' }
  | { type: 'create' }
  | { type: 'keep' }
  | { type: 'rename'; id: string }
  | { type: 'remove'; id: string };

/** Where the player is in the dialog of profiles. */
export class ProfileDialog {
  /** Undefined while it is closed. */
  step: ProfileStep | undefined;
  /** Why the last thing tried did not work. */
  refusal: Refusal | undefined;
  #isBusy = false;

  constructor(
    readonly profiles: Profiles,
    private readonly changed: () => void,
  ) {}

  go(step: ProfileStep | undefined): void {
    [this.step, this.refusal] = [step, undefined];
    this.changed();
  }

  readonly open = (): void => {
    this.go({ type: 'list' });
    void this.#report(() => this.profiles.refresh());
  };

  readonly back = (): void => this.go(this.step?.type === 'list' ? undefined : { type: 'list' });

  /** One thing at a time, so that a double click makes one profile. A refusal stays on the step. */
  async perform(work: () => Promise<void>, then: 'close' | 'list'): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      if (await this.#report(work)) this.go(then === 'list' && this.step ? { type: 'list' } : undefined);
    } finally {
      this.#isBusy = false;
    }
  }

  async #report(work: () => Promise<void>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      if (!(error instanceof SaveFault)) throw error;
      this.refusal = error.refusal;
      this.changed();
      return false;
    }
  }
}
