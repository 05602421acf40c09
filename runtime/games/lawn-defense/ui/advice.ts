// What the interface tells the player to do now: the tutorial's lesson, or the answer to the boss's next move.
import { lessonAtHand } from '../../../sim/lessons.ts';
import type { Lesson } from '../generated/types.ts';
import { counters } from '../rules/balls.ts';
import type { Battle } from '../rules/battle.ts';
import { attackOf } from '../rules/boss.ts';
import { groundRefusal } from '../rules/planting.ts';
import type { Ball, Walker } from '../rules/state.ts';
import { zombiesComing } from '../rules/waves.ts';
import type { LawnString } from '../string-ids.ts';
import type { LawnCell } from '../view/marks.ts';

export interface Advice {
  /** The id of a string. */
  text: string;
  /** The cards that would help. */
  cards?: string[];
  cell?: LawnCell | undefined;
  pointsAt?: Lesson['pointsAt'];
  isUrgent?: boolean;
  /** From 0 to 1: how near the player's blows are to calling an attack off. */
  stagger?: number;
}

/** The lanes with a zombie and nothing to shoot it, the most pressing first. */
function openLanes(battle: Battle): number[] {
  const { zombies, plants } = battle.state;
  const isGuarded = (lane: number): boolean =>
    plants.some((plant) => plant.lane === lane && battle.plant(plant.type).does.shoot);
  return zombies
    .toSorted((a, b) => a.x - b.x)
    .map(({ lane }) => lane)
    .filter((lane) => !isGuarded(lane));
}

function lanesFromMiddle({ lawn, laneCount }: Battle): number[] {
  const offCentre = (lane: number): number => Math.abs(2 * lane + 1 - laneCount);
  return [...lawn.ground.keys()].toSorted((a, b) => offCentre(a) - offCentre(b));
}

function teach(battle: Battle): Advice | undefined {
  const { catalog } = battle.content;
  const { wave, tally } = battle.state;
  const threatened = openLanes(battle);
  const lessons = catalog.rows('tutorial', 'lawn-defense/tutorial').values();
  const lesson = lessonAtHand(
    lessons,
    wave,
    tally,
    ({ facesZombie }) => !facesZombie || threatened.length > 0,
  );
  if (!lesson) return undefined;
  const { text, card, column, facesZombie, pointsAt } = lesson;
  if (card === undefined) return { text, pointsAt };
  const cell = (facesZombie ? threatened : lanesFromMiddle(battle))
    .map((lane) => ({ lane, column }))
    .find(({ lane }) => !groundRefusal(battle, card, lane, column));
  return { text, pointsAt, cards: [card], cell };
}

const saying = (text: LawnString, more: Omit<Advice, 'text'> = {}): Advice => ({ text, ...more });

function againstBall(battle: Battle, element: Ball['element']): Advice {
  const cards = battle.state.cards
    .map(({ plant }) => plant)
    .filter((plant) => counters(battle.plant(plant), element));
  return saying(`boss.${element}`, { cards, isUrgent: true });
}

function againstBoss(battle: Battle, boss: Walker): Advice {
  const attack = boss.activity === 'warn' ? attackOf(battle, boss) : undefined;
  const element = attack?.type === 'roll' ? attack.element : battle.state.balls[0]?.element;
  if (element) return againstBall(battle, element);
  if (attack?.type === 'summon') return saying('boss.summon');
  if (attack && attack.type !== 'roll') {
    const stagger = (boss.fight?.stagger ?? 0) / attack.staggerDamage;
    return saying(`boss.${attack.type}`, { stagger, isUrgent: true });
  }
  return saying(boss.fight?.stoopSeconds ? 'boss.stoop' : 'boss.guard');
}

export function bossOf({ state }: Battle): Walker | undefined {
  return state.zombies.find(({ fight }) => fight !== null);
}

/** Such a level keeps room for advice throughout, so that the field never jumps. */
export function givesAdvice(battle: Battle): boolean {
  return battle.waves.tutorial || zombiesComing(battle).some((type) => battle.zombie(type).does.boss);
}

export function adviceFor(battle: Battle): Advice | undefined {
  if (battle.state.phase !== 'battle') return undefined;
  const boss = bossOf(battle);
  if (boss) return againstBoss(battle, boss);
  return battle.waves.tutorial ? teach(battle) : undefined;
}
