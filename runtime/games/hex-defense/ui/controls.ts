import type { Command, LookDocument } from '../generated/types.ts';
import { boardOf } from '../rules/board.ts';
import type { Board } from '../rules/board.ts';
import { draftsLeft } from '../rules/building.ts';
import type { HexContent } from '../rules/content.ts';
import type { Point } from '../rules/events.ts';
import { hexOf } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import type { HexState, PlacedTower } from '../rules/state.ts';
import { roleOf } from '../rules/tower-stats.ts';
import { lookOf } from '../view/sight.ts';
import { startsUnpoweredWave } from './foresight.ts';
import type { HexHost } from './host.ts';
import { grabLink, relinkTo } from './line-mode.ts';
import type { HeldLink } from './line-mode.ts';

export type Target = { cell: Cell } | { enemy: number };

export interface Picked {
  cell?: Cell;
  enemy?: number;
}

export interface Book {
  open: boolean;
  page: 'recipes' | 'odds' | 'damage';
  begunOnly: boolean;
}

/** What the player is pointing at, has selected and has open. None of it is part of the run. */
export class Controls {
  /** Under the pointer, or where the arrow keys or a finger's first tap have put it. */
  cursor: Cell | undefined;
  usesTouch = false;
  /** The selected towers. A merge or a craft stands on the first. */
  group: Cell[] = [];
  /** While this is on, each click adds a tower to the group or takes it out, with no need for Shift. */
  isGrouping = false;
  enemy: number | undefined;
  tool: 'line' | 'remove-wall' | undefined;
  heldLink: HeldLink | undefined;
  /** Commands that wait for the player to confirm them. */
  pending: Command[] | undefined;
  book: Book = { open: false, page: 'recipes', begunOnly: false };
  /** Whether the camera's buttons are out. */
  showsViewTools = false;
  debug = false;
  /** When the player last rose a level. */
  levelUpTick = -Infinity;
  #phase: HexState['phase'];

  constructor(
    readonly host: HexHost,
    readonly screenPointOf: (target: Target) => Point | undefined,
  ) {
    this.#phase = host.run.state.phase;
  }

  get content(): HexContent {
    return this.host.run.content;
  }

  get state(): HexState {
    return this.host.run.state;
  }

  get look(): LookDocument {
    return lookOf(this.host.run.catalog);
  }

  get board(): Board {
    return boardOf(this.content, this.state);
  }

  /** The experts' setting. Without it, gauges stand alone. */
  get showsNumbers(): boolean {
    return this.host.menu.session.parts.settings.choices.numbers === true;
  }

  get selected(): PlacedTower[] {
    return this.group.flatMap((cell) => this.board.towerAt.get(cell) ?? []);
  }

  get isPlacing(): boolean {
    return this.state.phase === 'build' && draftsLeft(this.content, this.state) > 0 && !this.tool;
  }

  /** A tower that is not a wall. */
  unitAt(cell: Cell | undefined): PlacedTower | undefined {
    const tower = this.board.towerAt.get(cell ?? -1);
    return tower && roleOf(this.content, tower) !== 'wall' ? tower : undefined;
  }

  /** Whether a click there would try to place a draft. */
  wouldPlaceOn(cell: Cell | undefined): cell is Cell {
    return cell !== undefined && this.isPlacing && !this.isGrouping && !this.unitAt(cell);
  }

  /** Adds the tower on a hex to the group, or takes it out. */
  toggleInGroup(cell: Cell): void {
    this.pending = this.enemy = undefined;
    if (this.group.includes(cell)) this.group = this.group.filter((other) => other !== cell);
    else if (this.board.towerAt.has(cell)) this.group = [...this.group, cell];
  }

  /** Sends commands, but asks first if they would start a wave with nothing to fight it. */
  issue(...commands: Command[]): void {
    if (startsUnpoweredWave(this.content, this.state, commands)) this.pending = commands;
    else this.#send(commands);
  }

  confirm(): void {
    this.#send(this.pending ?? []);
  }

  /** A left click, or its key. `at` is where on the screen, which decides the link that line mode picks up. */
  click({ cell, enemy }: Picked, addToGroup: boolean, at?: Point): void {
    this.pending = undefined;
    if (this.tool === 'line') return this.#clickLink(cell, at);
    if (cell !== undefined && this.tool === 'remove-wall')
      return this.issue({ type: 'remove-wall', hex: hexOf(cell) });
    if (cell !== undefined && this.isGrouping) return this.toggleInGroup(cell);
    if (!addToGroup && this.wouldPlaceOn(cell)) return this.issue({ type: 'place', hex: hexOf(cell) });

    this.enemy = addToGroup ? undefined : enemy;
    const chosen =
      this.enemy === undefined && cell !== undefined && this.board.towerAt.has(cell) ? [cell] : [];
    this.group = addToGroup ? [...new Set([...this.group, ...chosen])] : chosen;
  }

  /** Backs out of one thing, and says whether there was any. */
  cancel(): boolean {
    if (this.pending) this.pending = undefined;
    else if (this.book.open) this.book.open = false;
    else if (this.showsViewTools) this.showsViewTools = false;
    else if (this.heldLink) this.heldLink = undefined;
    else if (this.tool) this.tool = undefined;
    else if (this.group.length > 0 || this.enemy !== undefined) [this.group, this.enemy] = [[], undefined];
    else return false;
    return true;
  }

  useTool(tool: Controls['tool']): void {
    this.tool = this.tool === tool ? undefined : tool;
    this.heldLink = undefined;
    this.group = [];
    if (this.usesTouch) this.cursor = undefined;
  }

  /** The run also changes by itself, by a bot and by live edits. */
  forgetWhatIsGone(): void {
    const { phase, enemies } = this.state;
    if (phase !== this.#phase) {
      this.#phase = phase;
      this.pending = undefined;
      if (this.usesTouch) this.cursor = undefined;
      this.group = this.selected.filter(({ draft }) => draft > 0).map(({ cell }) => cell);
      if (this.tool === 'remove-wall') this.tool = undefined;
    }
    this.group = this.selected.map(({ cell }) => cell);
    this.isGrouping &&= this.group.length > 0;
    if (!enemies.some(({ id }) => id === this.enemy)) this.enemy = undefined;
  }

  #send(commands: readonly Command[]): void {
    this.pending = undefined;
    const wasRefused = commands.some((command) => this.host.send(command));
    if (this.usesTouch) this.cursor = undefined;
    if (!wasRefused && commands.some(({ type }) => type !== 'toggle')) this.group = [];
  }

  #clickLink(cell: Cell | undefined, at: Point | undefined): void {
    const held = this.heldLink;
    this.heldLink = held
      ? undefined
      : grabLink(this.content, this.state, cell, at, (end) => this.screenPointOf({ cell: end }));
    if (held && cell !== undefined && !held.ends.includes(cell))
      this.issue(relinkTo(this.content, this.state, held, cell));
  }
}
