/** The strings of `content/player/` that the page's code shows by id. */
export const PLAYER_STRINGS = [
  'launcher.play',
  'launcher.editor',
  'pause.title',
  'pause.resume',
  'menu.restart',
  'menu.new-map',
  'menu.save-replay',
  'menu.games',
  'menu.seed',
  'result.won',
  'result.lost',
  'result.score',
  'result.beat',
  'notice.beat',
  'notice.bad-link',
  'notice.old-release',
  'fault.no-webgl',
  'fault.crash',
  'refusal.bad-command',
  'refusal.level-deleted',
  'refusal.map-changed',
  'refusal.unit-deleted',
] as const;

export type PlayerString = (typeof PLAYER_STRINGS)[number];
