import type { Command } from '../generated/types.ts';
import type { HexContent } from '../rules/content.ts';
import { networkOf } from '../rules/energy-network.ts';
import { rules } from '../rules/rules.ts';
import type { HexState } from '../rules/state.ts';

/** The state after these commands, or undefined if one would be refused. The interface asks; it never rules. */
export function foresee(
  content: HexContent,
  state: HexState,
  commands: readonly Command[],
): HexState | undefined {
  // Commands replace the plan and only add to the undo list and the totals, so the rest can be shared.
  const trial = { ...state, undo: [...state.undo], totals: { ...state.totals } };
  return commands.some((command) => rules.apply(content, trial, command, () => {})) ? undefined : trial;
}

export function startsUnpoweredWave(
  content: HexContent,
  state: HexState,
  commands: readonly Command[],
): boolean {
  const after = state.phase === 'wave' ? undefined : foresee(content, state, commands);
  return after?.phase === 'wave' && networkOf(content, after).powered.length === 0;
}
