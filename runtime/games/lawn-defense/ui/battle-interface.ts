import { nothing, render } from 'lit';
import { isRecord } from '../../../content/pointer.ts';
import type { ScreenPoint } from '../../../stage/input/gestures.ts';
import type { LawnView } from '../view/lawn-view.ts';
import type { Marks } from '../view/marks.ts';
import { adviceFor } from './advice.ts';
import { dealChosenCards } from './card-choice.ts';
import { Controls, middleOfCell } from './controls.ts';
import { FieldRoom } from './field-room.ts';
import type { LawnHost } from './host.ts';
import { renderHud } from './hud.ts';
import { onKeyAction } from './keyboard.ts';
import { interfaceOf } from './modes/interfaces.ts';
import { attachPointer } from './pointer.ts';
import { Toolbar } from './toolbar.ts';
import type { Ways } from './toolbar.ts';

const NO_MARKS: Marks = { allowed: false, digging: false };

/** All that the player sees over the lawn in a battle, and does to it. */
export class BattleInterface {
  readonly toolbar: Toolbar;
  readonly #controls: Controls;
  readonly #room: FieldRoom;

  constructor(
    private readonly host: LawnHost,
    private readonly view: LawnView,
    ways: Ways,
  ) {
    this.toolbar = new Toolbar(host, ways);
    this.#controls = new Controls(host, view);
    this.#room = new FieldRoom(host);
    attachPointer(this.#controls);
    dealChosenCards(host);
  }

  /** Brings the page up to date, fits the field into the room that is left, and says what to mark on it. */
  present(): Marks {
    const { host, view } = this;
    const marks = host.atHome ? this.#hide() : this.#show();
    const { insets, sunCounter } = this.#room.layout;
    view.insets = insets;
    return { ...marks, sunTarget: sunCounter };
  }

  onAction(action: string, repeats: boolean): boolean {
    return onKeyAction(this.#controls, action, repeats);
  }

  /** A target is a cell, as `{ lane, column }`, or a point of the lawn such as a drop, as `{ x, y }`. */
  locate(target: unknown): ScreenPoint | undefined {
    if (!isRecord(target)) return undefined;
    const { x, y, lane, column } = target;
    return this.view.screenPointOf(
      column === undefined
        ? { x: Number(x), y: Number(y) }
        : middleOfCell({ lane: Number(lane), column: Number(column) }),
    );
  }

  #hide(): Marks {
    render(nothing, this.host.overlay);
    return NO_MARKS;
  }

  #show(): Marks {
    const controls = this.#controls;
    controls.keepUp();
    const advice = adviceFor(controls.battle) ?? interfaceOf(controls.battle).advice?.(controls.battle);
    renderHud(controls, this.toolbar, advice);
    const marks = controls.isPlaying ? controls.marks : NO_MARKS;
    return { ...marks, hint: advice?.cell };
  }
}
