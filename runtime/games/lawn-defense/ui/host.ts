import type { Host } from '../../../player/presentation.ts';
import type { Command } from '../generated/types.ts';
import { battleOf } from '../rules/battle.ts';
import type { Battle } from '../rules/battle.ts';
import type { LawnContent } from '../rules/content.ts';
import type { LawnState } from '../rules/state.ts';
import type { LawnString } from '../string-ids.ts';

export type LawnHost = Host<LawnContent, LawnState, Command>;

/** Takes only the ids that validation guards. */
export function textOf(
  { strings }: LawnHost,
  id: LawnString,
  values?: Record<string, string | number>,
): string {
  return strings.text(id, values);
}

export function battleIn({ run }: LawnHost): Battle {
  return battleOf(run.content, run.state);
}
