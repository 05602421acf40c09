import type { Refusal } from '../../../sim/game.ts';
import type { ScreenPoint } from '../../../stage/input/gestures.ts';
import type { Command } from '../generated/types.ts';
import type { Battle } from '../rules/battle.ts';
import { inMagnet } from '../rules/drops.ts';
import { COLUMNS, middleOf } from '../rules/field.ts';
import { cardRefusal, groundRefusal } from '../rules/planting.ts';
import type { LawnView } from '../view/lawn-view.ts';
import type { LawnCell, LawnPoint, Marks } from '../view/marks.ts';
import { battleIn, lookIn, refuseAloud } from './host.ts';
import type { LawnHost } from './host.ts';
import { interfaceOf } from './modes/interfaces.ts';
import type { Hand } from './modes/mode-interface.ts';

/** What can be in hand. */
export type Tool = { type: 'card'; plant: string } | { type: 'piece'; piece: string } | { type: 'shovel' };
export type Sight = Pick<LawnView, 'pick' | 'pickDrop' | 'screenPointOf'>;

/** What the player holds and points at, whether by mouse, finger or keys. It turns that into commands. */
export class Controls {
  tool: Tool | undefined;
  /** Where a mouse is, or a finger that is down. */
  pointer: ScreenPoint | undefined;
  /** The keyboard's cell, until a pointer takes over. */
  cursor: LawnCell | undefined;

  constructor(
    readonly host: LawnHost,
    readonly sight: Sight,
  ) {}

  get battle(): Battle {
    return battleIn(this.host);
  }

  /** The run is not over, and waits for no decision. */
  get isPlaying(): boolean {
    const { battle } = this;
    return battle.state.phase === 'battle' && !battle.mode.isWaiting?.(battle);
  }

  get plantInHand(): string | undefined {
    return this.tool?.type === 'card' ? this.tool.plant : undefined;
  }

  get pieceInHand(): string | undefined {
    return this.tool?.type === 'piece' ? this.tool.piece : undefined;
  }

  get hand(): Hand | undefined {
    return interfaceOf(this.battle).hand;
  }

  get cell(): LawnCell | undefined {
    const point = this.pointer && this.sight.pick(this.pointer.x, this.pointer.y);
    if (!point) return this.cursor;
    const cell = { lane: Math.floor(point.y), column: Math.floor(point.x) };
    return this.isOnLawn(cell) ? cell : undefined;
  }

  get marks(): Marks {
    const { battle, tool, cursor, plantInHand: ghost, pieceInHand: piece } = this;
    const cell = tool ? this.cell : cursor;
    const digging = tool?.type === 'shovel';
    const fits = ({ lane, column }: LawnCell): boolean => {
      if (piece !== undefined) return this.hand?.fits(battle, piece, { lane, column }) ?? false;
      if (ghost !== undefined) return !groundRefusal(battle, ghost, lane, column);
      return !digging || battle.plantAt(lane, column) !== undefined;
    };
    const pointer = this.pointer
      ? this.sight.pick(this.pointer.x, this.pointer.y)
      : cursor && middleOfCell(cursor);
    return { pointer, cell, ghost, piece, digging, allowed: cell !== undefined && fits(cell) };
  }

  isOnLawn({ lane, column }: LawnCell): boolean {
    return lane >= 0 && lane < this.battle.laneCount && column >= 0 && column < COLUMNS;
  }

  holds(tool: Tool): boolean {
    if (tool.type === 'piece') return this.pieceInHand === tool.piece;
    return tool.type === 'card' ? this.plantInHand === tool.plant : this.tool?.type === 'shovel';
  }

  /** A card that cannot be played says why, and stays where it is. */
  take(tool: Tool): void {
    const refusal = this.#refusalOf(tool);
    this.tool = refusal ? undefined : tool;
    if (refusal) refuseAloud(this.host, refusal);
    else this.host.menu.session.parts.sound.hear({ type: 'choose', option: tool.type });
    this.host.redraw();
  }

  toggle(tool: Tool): void {
    if (this.holds(tool)) this.putDown();
    else this.take(tool);
  }

  putDown(): void {
    this.tool = undefined;
    this.host.redraw();
  }

  pointAt(at: ScreenPoint | undefined): void {
    this.pointer = at;
    if (at) this.cursor = undefined;
    this.host.redraw();
  }

  /** Plants or digs where the player points. After a refusal the tool stays in hand, for another try. */
  use(): void {
    const { tool, cell, host } = this;
    if (!tool) return;
    const command = cell && this.#commandFor(tool, cell);
    const refusal = command && host.send(command);
    if (!refusal) this.putDown();
  }

  /** Sends nothing unless there is something to take, so that a replay holds no idle moves of the mouse. */
  collect(point: LawnPoint | undefined, leastSeconds = 0): void {
    const { battle, host } = this;
    if (!point || host.clock.paused || host.atHome || !this.isPlaying) return;
    const isInReach = battle.state.drops.some(
      (drop) => inMagnet(battle, drop, point) && battle.secondsSince(drop.droppedAt) >= leastSeconds,
    );
    if (isInReach) host.send({ type: 'collect', x: point.x, y: point.y });
  }

  /** Once a frame: the magnet works while the pointer rests, and a live edit may have taken the card away. */
  keepUp(): void {
    const { pointer, cursor, plantInHand, pieceInHand, battle } = this;
    const isGone =
      (plantInHand !== undefined && !battle.state.cards.some(({ plant }) => plant === plantInHand)) ||
      (pieceInHand !== undefined && !this.hand?.pieces(battle).includes(pieceInHand));
    if (isGone || !this.isPlaying) this.tool = undefined;
    this.collect(
      pointer ? this.sight.pickDrop(pointer.x, pointer.y) : cursor && middleOfCell(cursor),
      lookIn(this.host).drops.seenSeconds,
    );
  }

  #refusalOf(tool: Tool): Refusal | undefined {
    if (tool.type === 'piece') return this.hand?.refusal?.(this.battle, tool.piece);
    return tool.type === 'card' ? cardRefusal(this.battle, tool.plant) : undefined;
  }

  #commandFor(tool: Tool, cell: LawnCell): Command | undefined {
    if (tool.type === 'piece') return this.hand?.command(tool.piece, cell);
    return tool.type === 'card' ? { type: 'plant', plant: tool.plant, ...cell } : { type: 'dig', ...cell };
  }
}

export function middleOfCell({ lane, column }: LawnCell): LawnPoint {
  return { x: middleOf(column), y: middleOf(lane) };
}
