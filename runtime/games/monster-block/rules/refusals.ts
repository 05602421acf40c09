import type { Refusal } from '../../../sim/game.ts';

export const REASONS = ['no-car', 'stomp-cooling', 'round-over'] as const;

export function refuse(reason: (typeof REASONS)[number], values?: Refusal['values']): Refusal {
  return { reason: `refusal.${reason}`, ...(values && { values }) };
}
