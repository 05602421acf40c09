import { REASONS } from './rules/refusals.ts';

export const stringIds: readonly string[] = REASONS.map((reason) => `refusal.${reason}`);
