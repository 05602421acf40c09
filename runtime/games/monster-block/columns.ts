import type { ComputedColumn } from '../../sim/game.ts';
import { bodyOf } from './rules/body.ts';
import type { Body } from './rules/body.ts';
import type { MonsterContent } from './rules/content.ts';

function bodyColumn(
  title: string,
  figure: (body: Body, content: MonsterContent) => number,
): ComputedColumn<MonsterContent> {
  return {
    schema: 'monster-block/characters',
    title,
    unit: 'units',
    value: (content, id) => (content.characters.has(id) ? figure(bodyOf(content, id), content) : undefined),
  };
}

export const columns = [
  bodyColumn('Width', ({ width }) => width),
  bodyColumn('Room to turn', ({ radius }) => 2 * radius),
  bodyColumn('Claw range', ({ front }, { rules }) => front + rules.claw.reach),
];
