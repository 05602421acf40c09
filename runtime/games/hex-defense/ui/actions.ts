import {
  Anvil,
  ArrowDownToLine,
  Check,
  CopyPlus,
  Hammer,
  ListChecks,
  Merge,
  Power,
  Swords,
  Trash2,
  Undo2,
  X,
} from 'lucide';
import type { IconNode } from 'lucide';
import type { Command } from '../generated/types.ts';
import { hexOf } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import { roleOf } from '../rules/tower-stats.ts';
import type { HexString } from '../string-ids.ts';
import type { Controls } from './controls.ts';
import { foresee } from './foresight.ts';
import { textOf } from './host.ts';
import { craftsWith, twinsOf } from './prospects.ts';
import { towerName } from './widgets.ts';

/** One object serves the action bar and the key. */
export interface Action {
  /** As content binds it. */
  id: string;
  label: string;
  icon: IconNode;
  /** The tower that it would make, which is shown in place of the icon. */
  makes?: string;
  /** Only open actions are in the bar. A key runs a closed one too, so that the player hears why it is closed. */
  open: boolean;
  primary?: boolean;
  pressed?: boolean;
  run(): void;
}

/** The groups that M would act on: the selection as it is, or one tower with the partners that it needs. */
function groupsFor(controls: Controls): { cells: Cell[]; label: string; makes?: string }[] {
  const { host, content, state, group } = controls;
  const [first] = controls.selected;
  const verb = textOf(host, state.phase === 'wave' ? 'action.craft' : 'action.merge');
  const asSelected = { cells: group, label: verb };
  if (!first || group.length > 1) return [asSelected];
  if (state.phase !== 'wave') {
    const twins = twinsOf(content, state, first);
    const sizes = content.rules.round.merges
      .map(({ drafts }) => drafts)
      .filter((size) => size <= twins.length + 1);
    const merges = sizes.map((size) => ({
      cells: [first, ...twins.slice(0, size - 1)].map(({ cell }) => cell),
      label: `${verb} ${size}`,
    }));
    return [...merges, asSelected];
  }
  const crafts = craftsWith(content, state, first).map(({ recipe: { output }, cells }) => ({
    cells,
    label: `${verb}: ${towerName(controls, output.item)}`,
    makes: output.item,
  }));
  return [...crafts, asSelected];
}

function confirmation(controls: Controls): Action[] {
  const { host } = controls;
  return [
    {
      id: 'end-build',
      label: textOf(host, 'confirm.start'),
      icon: Swords,
      open: true,
      run: () => controls.confirm(),
    },
    {
      id: 'cancel',
      label: textOf(host, 'confirm.back'),
      icon: X,
      open: true,
      primary: true,
      run: () => controls.cancel(),
    },
  ];
}

export function actionsOf(controls: Controls): Action[] {
  if (controls.pending) return confirmation(controls);
  const { host, content, state, group, selected } = controls;
  const command = (
    id: string,
    label: string,
    icon: IconNode,
    commands: Command[],
    primary = false,
  ): Action => ({
    id,
    label,
    icon,
    primary,
    open: commands.length > 0 && foresee(content, state, commands) !== undefined,
    run: () =>
      commands.length > 0 ? controls.issue(...commands) : host.say(host.strings.text('refusal.not-a-tower')),
  });
  const text = (id: HexString): string => textOf(host, id);
  const onEach = (type: 'keep' | 'toggle' | 'downgrade', cells = group): Command[] =>
    cells.map((cell) => ({ type, hex: hexOf(cell) }));
  const isWave = state.phase === 'wave';
  const walls = state.plan.towers.filter((tower) => roleOf(content, tower) === 'wall');
  const wall = walls.find(({ cell }) => cell === (group[0] ?? controls.cursor));
  const { cursor } = controls;
  const previewed: Command[] =
    controls.usesTouch && controls.wouldPlaceOn(cursor) ? [{ type: 'place', hex: hexOf(cursor) }] : [];

  return [
    command('place', text('phase.build'), Hammer, previewed, true),
    command('end-build', text('action.end-build'), ListChecks, [{ type: 'end-build' }], true),
    command('keep', text('action.keep'), Check, onEach('keep'), true),
    ...groupsFor(controls).map(({ cells, label, makes }) => {
      const commands: Command[] =
        cells.length > 0 ? [{ type: isWave ? 'craft' : 'merge', hexes: cells.map(hexOf) }] : [];
      return { ...command('combine', label, isWave ? Anvil : Merge, commands, true), makes };
    }),
    {
      id: 'group',
      label: '+1',
      icon: CopyPlus,
      open: group.length > 0 && state.phase !== 'build',
      pressed: controls.isGrouping,
      run: () => (controls.isGrouping = !controls.isGrouping),
    },
    command('downgrade', text('action.downgrade'), ArrowDownToLine, onEach('downgrade', group.slice(0, 1))),
    command(
      'toggle',
      text(selected[0]?.off ? 'action.switch-on' : 'action.switch-off'),
      Power,
      onEach('toggle'),
    ),
    {
      id: 'remove-wall',
      label: text('action.remove-wall'),
      icon: Trash2,
      open: state.phase === 'build' && walls.length > 0,
      pressed: controls.tool === 'remove-wall',
      run() {
        if (wall) controls.issue({ type: 'remove-wall', hex: hexOf(wall.cell) });
        else if (state.phase === 'build') controls.useTool('remove-wall');
      },
    },
    command('undo', text('action.undo'), Undo2, [{ type: 'undo' }]),
  ];
}
