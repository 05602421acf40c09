import { CookingPot } from 'lucide';
import { bake, bakersOf, describeBake } from '../project/bake.ts';
import type { Project } from '../project/project.ts';
import type { Action } from './action.ts';

export function bakeActions({ games }: Project): Action[] {
  return bakersOf(games.values()).map((entry) => ({
    id: `bake.${entry.baker.name}`,
    label: entry.baker.title,
    icon: CookingPot,
    enabled: ({ project }) => project.report.folders.has(entry.game),
    run: async ({ project, output }) => output.tell(describeBake(await bake(project, entry))),
  }));
}
