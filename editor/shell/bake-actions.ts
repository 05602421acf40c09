import { CookingPot } from 'lucide';
import { loadAllGames } from '../../runtime/games/registry.ts';
import { bake, bakersOf, describeBake } from '../project/bake.ts';
import type { Action } from './action.ts';

// The editor asks for the games again as it starts, and reports a failure then.
const games = await loadAllGames().catch(() => undefined);

export const bakeActions: Action[] = bakersOf(games?.values() ?? []).map((entry) => ({
  id: `bake.${entry.baker.name}`,
  label: entry.baker.title,
  icon: CookingPot,
  enabled: ({ project }) => project.report.folders.has(entry.game),
  run: async ({ project, output }) => output.tell(describeBake(await bake(project, entry))),
}));
