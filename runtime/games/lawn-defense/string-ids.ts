import { CAREER_STRINGS } from './career/string-ids.ts';
import { REASONS } from './rules/refusals.ts';

const BATTLE = [
  'choice.back',
  'choice.start',
  'choice.title',
  'choice.coming',
  'choice.deck',
  'choice.offer',
  'choice.needed',
  'choice.spare',
  'card.label',
  'card.asleep',
  'card.recharge',
  'hud.sun',
  'hud.score',
  'hud.shovel',
  'hud.wave',
  'hud.get-ready',
  'hud.flag',
  'hud.last-flag',
  'survival.flag',
  'survival.coming',
  'survival.held',
  'survival.change',
  'survival.tougher',
  'survival.leave',
  'survival.go-on',
  'fight.round',
  'fight.begins',
  'toolbar.title',
  'toolbar.pause',
  'toolbar.speed',
  'toolbar.restart',
  'toolbar.workshop',
  'toolbar.menu',
  'toolbar.sure',
  'toolbar.stay',
  'keys.cards',
  'keys.cursor',
  'keys.use',
  'keys.collect',
  'boss.phase',
  'boss.guard',
  'boss.stoop',
  'boss.crush',
  'boss.throw',
  'boss.summon',
  'boss.ice',
  'boss.fire',
] as const;

/** What the interface shows by id. */
const INTERFACE = [...CAREER_STRINGS, ...BATTLE] as const;

export type LawnString = (typeof INTERFACE)[number];

/** The strings that this game's code shows by id. */
export const stringIds = [...INTERFACE, ...REASONS.map((reason) => `refusal.${reason}`)];
