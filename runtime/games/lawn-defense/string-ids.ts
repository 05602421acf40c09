import { REASONS } from './rules/refusals.ts';

const BATTLE = ['choice.back', 'choice.start'] as const;

/** What the interface shows by id. */
const INTERFACE = [...BATTLE] as const;

export type LawnString = (typeof INTERFACE)[number];

/** The strings that this game's code shows by id. */
export const stringIds = [...INTERFACE, ...REASONS.map((reason) => `refusal.${reason}`)];
