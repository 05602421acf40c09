import { MathUtils } from 'three';
import { rowOf } from '../../../../content/catalog.ts';
import { PassingEffects } from '../../../../scene/passing-effects.ts';
import type { Placement } from '../../../../scene/placement.ts';
import type { Nut } from '../../generated/types.ts';
import type { LawnEvent } from '../../rules/events.ts';
import { GIRTH, middleOf } from '../../rules/field.ts';
import { alleyOf, bowlingRules, nutsOf } from '../../rules/modes/bowling-alley.ts';
import type { RollingNut } from '../../rules/modes/bowling-state.ts';
import type { Marks } from '../marks.ts';
import { lay } from '../sight.ts';
import type { Sight } from '../sight.ts';
import { callOut, drawLine, layColumns } from './markings.ts';
import type { ModeView } from './mode-view.ts';

function placeNut(
  { live, terrain, outlook, idleSeconds }: Sight,
  { scene }: Nut,
  x: number,
  y: number,
): Placement {
  return live
    .place(scene)
    .at(terrain.under(x, y))
    .turn(MathUtils.degToRad(outlook.bearingDegrees))
    .play('idle', idleSeconds);
}

/** It faces the camera, so it turns like a wheel when seen from the side, and head over heels from the house. */
function drawRolling(sight: Sight, { nut: type, x, y, veer }: RollingNut): void {
  const nut = rowOf(nutsOf(sight.battle.content), type);
  const behind = nut.speed * sight.lagSeconds;
  const placement = placeNut(sight, nut, x - behind, y - veer * behind).play('roll', sight.idleSeconds);
  const [degrees, bearing] = [MathUtils.radToDeg((x - behind) / nut.radius), placement.rotation.y];
  for (const node of ['roll', 'nut/roll'])
    placement.override(node, 'rotation', degrees * Math.sin(bearing), 0, -degrees * Math.cos(bearing));
}

function drawAim(sight: Sight, { piece, cell, allowed }: Marks): void {
  const { battle, look, terrain } = sight;
  const held = alleyOf(battle).belt.find(({ id }) => String(id) === piece);
  if (!held || !cell || !allowed) return;
  const { lane, column } = cell;
  for (const ahead of terrain.cellsOf({
    firstLane: lane,
    lastLane: lane,
    firstColumn: column,
    lastColumn: Infinity,
  }))
    lay(sight, look.marks.guide, ahead);
  const nut = rowOf(nutsOf(battle.content), held.nut);
  placeNut(sight, nut, middleOf(column), middleOf(lane)).ghost(look.plants.ghostOpacity);
}

export class BowlingView implements ModeView {
  readonly #effects = new PassingEffects();

  take(sight: Sight, event: LawnEvent, at: number): void {
    if (event.type !== 'nut-hit' && event.type !== 'nut-bounced') return;
    const { look, terrain, battle } = sight;
    const [x, y] = [event.x, middleOf(event.lane)];
    if (event.type === 'nut-bounced')
      return void this.#effects.start(look.effects.dirt, at).at(terrain.under(x, y));
    this.#effects.start(look.effects.crit, at).at(terrain.under(x - GIRTH, y), look.shots.height);
    const scene = bowlingRules(battle.content).look.callout;
    if (event.combo > 1) callOut(sight, this.#effects, { scene, words: `×${event.combo}`, x, y }, at);
  }

  flooredColumns({ battle }: Sight): number {
    return bowlingRules(battle.content).columns;
  }

  draw(sight: Sight, marks: Marks): void {
    const { columns, look } = bowlingRules(sight.battle.content);
    layColumns(sight, look.boards, 0, columns - 1);
    drawLine(sight, look.line, columns);
    // Once the run is over they would hang still in mid-roll.
    if (sight.state.phase === 'battle')
      for (const rolling of alleyOf(sight).rolling) drawRolling(sight, rolling);
    drawAim(sight, marks);
    this.#effects.draw(sight);
  }
}
