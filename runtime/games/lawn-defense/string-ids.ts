import { REASONS } from './rules/refusals.ts';

/** The strings that this game's code shows by id. */
export const stringIds = REASONS.map((reason) => `refusal.${reason}`);
