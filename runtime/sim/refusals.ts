import type { Refusal } from './game.ts';

interface Refusals<Reason extends string> {
  refuse(reason: Reason, values?: Refusal['values']): Refusal;
  /** For the game's `strings`, so that content cannot lack the text of any. */
  refusalStrings: string[];
}

/** The reasons for which a game turns a command down. Each is told by the string `refusal.REASON`. */
export function defineRefusals<const Reason extends string>(reasons: readonly Reason[]): Refusals<Reason> {
  const stringOf = (reason: Reason): string => `refusal.${reason}`;
  return {
    refuse: (reason, values) => ({ reason: stringOf(reason), ...(values && { values }) }),
    refusalStrings: reasons.map(stringOf),
  };
}
