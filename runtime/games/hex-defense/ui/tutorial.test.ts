import { expect, it } from 'vitest';
import { openGame } from '../../../../cli/command.ts';
import { Run } from '../../../sim/run.ts';
import { boardOf } from '../rules/board.ts';
import { networkOf } from '../rules/energy-network.ts';
import { hexOf } from '../rules/grid.ts';
import { lessonsOf, Tutorial } from './tutorial.ts';

const { game, catalog } = await openGame('hex-defense', { content: 'content' });

it.each([...catalog.rows('level', 'levels').keys()])(
  'shows every lesson on %s to a player who follows it, who gets a longer route and a powered tower',
  (level) => {
    const run = new Run(game, catalog, { level, seed: 'newcomer' });
    const { content, state } = run;
    const tutorial = new Tutorial();
    const routeLength = () => boardOf(content, state).route.cells.length;
    const [seen, gained] = [new Set(), new Map()];
    while (!tutorial.isOver(content, state)) {
      const { lesson, cell } = tutorial.teaching(content, state) ?? {};
      if (!lesson) {
        expect(state.phase).toBe('wave');
        while (state.phase === 'wave') run.step();
        continue;
      }
      seen.add(lesson.id);
      const before = routeLength();
      const command = { type: lesson.button ?? 'place', ...(cell !== undefined && { hex: hexOf(cell) }) };
      if (lesson.isRead) tutorial.markRead(lesson);
      else expect(run.send(command)).toBeUndefined();
      gained.set(lesson.hex, (gained.get(lesson.hex) ?? 0) + routeLength() - before);
    }
    expect([...seen]).toEqual(lessonsOf(content).map(({ id }) => id));
    expect(gained.get('detour')).toBeGreaterThan(0);
    expect(networkOf(content, state).powered).toHaveLength(1);
  },
);
