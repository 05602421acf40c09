import type { Refusal } from '../../../sim/game.ts';

export const REASONS = [
  'not-now',
  'sea',
  'rock',
  'portal',
  'checkpoint',
  'occupied',
  'cuts-route',
  'no-drafts-left',
  'drafts-left',
  'not-a-wall',
  'not-a-draft',
  'not-a-tower',
  'not-identical',
  'merge-size',
  'no-levels',
  'highest-level',
  'lowest-level',
  'nothing-to-undo',
  'craft-in-wave',
  'no-recipe',
  'no-link',
  'link-needs-miner',
  'link-too-far',
  'link-loop',
  'no-preset',
] as const;

export function refuse(reason: (typeof REASONS)[number], values?: Refusal['values']): Refusal {
  return { reason: `refusal.${reason}`, ...(values && { values }) };
}
