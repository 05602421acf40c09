// What dragging a tab or an edge does, for the keyboard.
import type { IDockviewPanel } from 'dockview';
import { Move } from 'lucide';
import { pick } from '../ui/picker.ts';
import type { Action } from './action.ts';

type Berth = Parameters<IDockviewPanel['api']['moveTo']>[0];

const STEP_PX = 40;
const SIDES = { center: 'Among', left: 'Left of', right: 'Right of', top: 'Above', bottom: 'Below' } as const;

function resize(word: string, key: string, side: 'width' | 'height', byPx: number): Action {
  return {
    id: `layout.${word}`,
    label: `Make the panel ${word}`,
    shortcuts: [`Alt+Shift+${key}`],
    run({ docks }) {
      const group = docks.active?.group;
      group?.api.setSize({ [side]: group[side] + byPx });
    },
  };
}

const movePanel: Action = {
  id: 'layout.move',
  label: 'Move the panel…',
  icon: Move,
  async run({ docks }) {
    const panel = docks.active;
    if (!panel) return;
    const choices = docks.groups.flatMap((group) => {
      const others = group.panels.filter((other) => other !== panel).map(({ title }) => title);
      return (Object.keys(SIDES) as (keyof typeof SIDES)[])
        .filter((position) => others.length > 0 && (position !== 'center' || group !== panel.group))
        .map((position) => ({
          value: { group, position },
          label: `${SIDES[position]} ${others.join(', ')}`,
        }));
    });
    const chosen = await pick<Berth>({ label: `Move ${panel.title}`, choices });
    if (!chosen) return;
    panel.api.moveTo(chosen.value);
    await docks.focus(panel.id);
  },
};

export const arrangePanelActions: Action[] = [
  movePanel,
  resize('wider', 'Period', 'width', STEP_PX),
  resize('narrower', 'Comma', 'width', -STEP_PX),
  resize('taller', 'Equal', 'height', STEP_PX),
  resize('shorter', 'Minus', 'height', -STEP_PX),
];
