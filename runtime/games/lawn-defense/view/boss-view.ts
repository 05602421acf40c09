import { MathUtils, Vector3 } from 'three';
import { arc, catchUp, easeOut, shareOf, TURN } from '../../../scene/motion.ts';
import { PassingEffects } from '../../../scene/passing-effects.ts';
import type { Placement } from '../../../scene/placement.ts';
import type { BossAttack } from '../generated/types.ts';
import { attackOf } from '../rules/boss.ts';
import type { LawnEvent } from '../rules/events.ts';
import { COLUMNS, middleOf } from '../rules/field.ts';
import type { Area, Ball, Fight, Walker } from '../rules/state.ts';
import { playCheats } from './cheat-view.ts';
import { Memories } from './memories.ts';
import { flashLeft, lay, playOnce, stand } from './sight.ts';
import type { Sight } from './sight.ts';

const [from, to] = [new Vector3(), new Vector3()];

/** The point is used again by the next call. */
function middleOfArea({ terrain }: Sight, area: Area): Vector3 {
  return terrain.under(
    middleOf((area.firstColumn + area.lastColumn) / 2),
    middleOf((area.firstLane + area.lastLane) / 2),
  );
}

function overArea(sight: Sight, placement: Placement, area: Area): Placement {
  const [length, width] = [area.lastColumn - area.firstColumn + 1, area.lastLane - area.firstLane + 1];
  return placement.at(middleOfArea(sight, area)).size(length, Math.min(length, width), width);
}

function atPost(
  { terrain, outlook }: Sight,
  placement: Placement,
  { x }: Walker,
  { phase }: Fight,
): Placement {
  placement.at(terrain.under(x, terrain.laneCount / 2)).turn(MathUtils.degToRad(outlook.bossDegrees));
  return placement.play('phase', phase + 1);
}

function drawPath(sight: Sight, element: Ball['element'], area: Area): void {
  for (const cell of sight.terrain.cellsOf(area))
    lay(sight, sight.look.marks.path, cell).paint('paint', sight.look.tints[element]);
}

/** Shows on the ground where an attack will land, and what is on its way there. */
function drawWarning(sight: Sight, boss: Placement, attack: BossAttack, area: Area, seconds: number): void {
  const { look, terrain, live } = sight;
  if (attack.type === 'roll') return drawPath(sight, attack.element, area);
  const isSummons = attack.type === 'summon';
  for (const cell of terrain.cellsOf(isSummons ? { ...area, firstColumn: COLUMNS - 1 } : area))
    lay(sight, isSummons ? look.marks.summons : look.marks.danger, cell).play(
      'warn',
      shareOf(seconds, attack.warningSeconds),
    );
  const { strikeSeconds, throwHeight } = look.shots;
  const strike = shareOf(seconds - attack.warningSeconds + strikeSeconds, strikeSeconds);
  if (attack.type === 'crush' && strike > 0)
    overArea(sight, live.place(look.marks.boot), area).play('warn', strike);
  if (attack.type !== 'throw') return;
  sight.drawing.locate(boss, 'hands', from);
  to.copy(middleOfArea(sight, area)).y += look.shots.height;
  const thrown = live
    .place(attack.scene)
    .between(from, to, strike)
    .size(easeOut(shareOf(seconds, strikeSeconds)));
  thrown.turn(-TURN / 4, strike * TURN).play('idle', sight.idleSeconds).position.y +=
    arc(strike) * throwHeight;
}

function drawBall(sight: Sight, { scene, element, lane, x, speed }: Ball): void {
  const shownX = x + speed * sight.lagSeconds;
  const column = Math.floor(x);
  stand(sight, scene, shownX, lane, sight.look.shots.ballRadius)
    .turn(-TURN / 4)
    .play('idle', sight.idleSeconds)
    .play('roll', COLUMNS + 1 - shownX);
  drawPath(sight, element, {
    firstLane: lane,
    lastLane: lane,
    firstColumn: column - sight.look.boss.pathCells,
    lastColumn: column,
  });
}

/** The boss, its warnings and its balls. */
export class BossView {
  readonly #memories = new Memories(() => ({
    stoop: 0,
    move: '',
    movedAt: -Infinity,
    hitAt: -Infinity,
    flash: 0,
  }));
  readonly #dying = new PassingEffects('death');
  readonly #boots = new PassingEffects();

  take(sight: Sight, event: LawnEvent, seconds: number): void {
    if (event.type === 'boss-attack' || event.type === 'boss-staggered' || event.type === 'boss-phase') {
      const move = event.type === 'boss-attack' ? event.attack : 'stagger';
      Object.assign(this.#memories.of(event.id), { move, movedAt: seconds });
      if (event.type === 'boss-attack' && move === 'crush')
        overArea(sight, this.#boots.start(sight.look.marks.boot, seconds), event.area);
    } else if (event.type === 'hit')
      Object.assign(this.#memories.of(event.id), {
        hitAt: seconds,
        flash: event.on === 'guard' ? sight.look.boss.guardFlash : 1,
      });
    else if (event.type === 'killed' && event.walker.fight) {
      const scene = sight.battle.zombieKits.get(event.zombie)?.scene ?? '';
      atPost(sight, this.#dying.start(scene, seconds), event.walker, event.walker.fight);
    }
  }

  draw(sight: Sight): void {
    for (const walker of sight.state.zombies) if (walker.fight) this.#drawBoss(sight, walker, walker.fight);
    for (const ball of sight.state.balls) drawBall(sight, ball);
    this.#dying.draw(sight);
    this.#boots.draw(sight);
    this.#memories.sweep();
  }

  #drawBoss(sight: Sight, walker: Walker, fight: Fight): void {
    const { battle, look, live } = sight;
    const memory = this.#memories.of(walker.id);
    memory.stoop +=
      (Number(fight.stoopSeconds > 0) - memory.stoop) * catchUp(sight.elapsedSeconds, look.boss.stoopSeconds);
    const boss = atPost(sight, live.place(battle.zombie(walker.type).scene), walker, fight);
    boss.play('idle', sight.idleSeconds).play('stoop', memory.stoop);
    playCheats(boss, sight.cheats, sight.idleSeconds);
    boss.tint(look.tints.hit, flashLeft(sight, memory.hitAt) * memory.flash);
    playOnce(sight, boss, memory.move, memory.movedAt);

    const attack = attackOf(battle, walker);
    const element =
      fight.target && attack?.type === 'roll' ? attack.element : sight.state.balls.at(-1)?.element;
    if (element) boss.paint('glow', look.tints[element]);
    if (!attack || !fight.target) return;
    const seconds = walker.activitySeconds - sight.lagSeconds;
    boss.play(`warn-${attack.type}`, shareOf(seconds, attack.warningSeconds));
    drawWarning(sight, boss, attack, fight.target, seconds);
  }
}
