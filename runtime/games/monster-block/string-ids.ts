import { refusalStrings } from './rules/refusals.ts';

const INTERFACE = [
  'home.lead',
  'home.choose',
  'home.play',
  'home.help',
  'help.move',
  'help.claw',
  'help.grab',
  'help.stomp',
  'key.space',
  'action.claw',
  'action.grab',
  'action.throw',
  'action.stomp',
  'hud.time',
  'hud.combo',
  'hud.pause',
  'banner.playing',
  'banner.time-up',
  'banner.cleared',
  'menu.retry',
  'menu.home',
  'result.destroyed',
  'result.combo',
  'result.multiplier',
  'result.beaten',
  'result.short',
  'result.tied',
  'result.challenge',
  'result.boast',
  'result.card',
  'card.dare',
] as const;

export type MonsterString = (typeof INTERFACE)[number];

/** The strings that the game's code shows by id. */
export const stringIds: readonly string[] = [...INTERFACE, ...refusalStrings];
