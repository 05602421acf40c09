import { MathUtils } from 'three';
import { PassingEffects } from '../../../../scene/passing-effects.ts';
import type { LawnEvent } from '../../rules/events.ts';
import { COLUMNS, middleOf } from '../../rules/field.ts';
import { BRAIN_X, brainsOf, iZombieRules } from '../../rules/modes/i-zombie.ts';
import type { Marks } from '../marks.ts';
import { lay, stand } from '../sight.ts';
import type { Sight } from '../sight.ts';
import { callOut, drawLine, layColumns } from './markings.ts';
import type { ModeView } from './mode-view.ts';

function drawAim(sight: Sight, { piece, cell, allowed }: Marks): void {
  const { battle, look, terrain, outlook } = sight;
  const kit = piece === undefined ? undefined : battle.zombieKits.get(piece);
  if (!kit || !cell || !allowed) return;
  const { lane, column } = cell;
  for (const ahead of terrain.cellsOf({
    firstLane: lane,
    lastLane: lane,
    firstColumn: 0,
    lastColumn: column,
  }))
    lay(sight, look.marks.guide, ahead);
  stand(sight, kit.scene, middleOf(column), lane)
    .turn(MathUtils.degToRad(outlook.zombieDegrees))
    .size(look.zombies.size)
    .play('idle', sight.idleSeconds)
    .ghost(look.plants.ghostOpacity);
}

export class IZombieView implements ModeView {
  readonly #effects = new PassingEffects();

  take(sight: Sight, event: LawnEvent, at: number): void {
    const { look } = iZombieRules(sight.battle.content);
    if (event.type === 'brain-eaten')
      this.#effects.start(look.eaten, at).at(sight.terrain.under(BRAIN_X, middleOf(event.lane)));
    else if (event.type === 'collected' && event.item === 'sun') {
      const { x, y, count } = event.drop;
      callOut(sight, this.#effects, { scene: look.callout, words: `+${count}`, x, y }, at);
    }
  }

  draw(sight: Sight, marks: Marks): void {
    const { firstColumn, look } = iZombieRules(sight.battle.content);
    layColumns(sight, look.turf, firstColumn, COLUMNS - 1);
    drawLine(sight, look.line, firstColumn);
    for (const [lane, left] of brainsOf(sight.battle).entries())
      stand(sight, look.brain, BRAIN_X, lane)
        .play('idle', sight.idleSeconds + lane / 3)
        .play('eaten', 1 - left);
    drawAim(sight, marks);
    this.#effects.draw(sight);
  }
}
