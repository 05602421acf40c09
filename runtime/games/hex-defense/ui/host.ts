import type { Host } from '../../../player/presentation.ts';
import type { Command } from '../generated/types.ts';
import type { HexContent } from '../rules/content.ts';
import type { HexState } from '../rules/state.ts';
import type { HexString } from '../string-ids.ts';

export type HexHost = Host<HexContent, HexState, Command>;

/** Takes only the ids that validation guards. */
export function textOf(
  { strings }: HexHost,
  id: HexString,
  values?: Record<string, string | number>,
): string {
  return strings.text(id, values);
}
