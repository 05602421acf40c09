import type { Refusal } from '../../sim/game.ts';
import { SaveFault } from '../../stage/saves/saves.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { Profiles } from './profiles.ts';

const ACCOUNT_FORMS = ['register', 'sign-in', 'password', 'delete'] as const;

export type AccountForm = (typeof ACCOUNT_FORMS)[number];

export type ProfileStep =
  | { type: 'account' }
  | { type: AccountForm }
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
  /** Undefined on a site with no server. */
  accounts: Accounts | undefined;
  isBusy = false;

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

  readonly back = (): void => {
    const from = this.step?.type;
    if (ACCOUNT_FORMS.some((form) => form === from)) this.go({ type: 'account' });
    else this.go(from === 'list' ? undefined : { type: 'list' });
  };

  /** One thing at a time, so that a double click makes one profile. A refusal stays on the step. */
  async perform(work: () => Promise<void>, then: 'close' | 'list' | 'account'): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.refusal = undefined;
    this.changed();
    try {
      if (await this.#report(work)) this.go(then !== 'close' && this.step ? { type: then } : undefined);
    } finally {
      this.isBusy = false;
      this.changed();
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
