import type { Refusal } from '../../../sim/game.ts';

export const REASONS = [
  'not-now',
  'too-many-cards',
  'card-twice',
  'card-locked',
  'card-required',
  'not-offered',
  'no-card',
  'recharging',
  'needs-sun',
  'off-lawn',
  'no-nut',
  'over-the-line',
  'before-the-line',
  'wrong-lane',
  'occupied',
  'grave',
  'needs-pad',
  'needs-pot',
  'only-water',
  'only-roof',
  'only-grave',
  'nothing-to-dig',
  'nothing-to-collect',
] as const;

export function refuse(reason: (typeof REASONS)[number], values?: Refusal['values']): Refusal {
  return { reason: `refusal.${reason}`, ...(values && { values }) };
}
