import type { Check } from '../../../content/checks/check.ts';
import { toPath, valueAt } from '../../../content/pointer.ts';
import { schemas } from '../generated/schemas.js';
import type { AchievementGoal } from '../generated/types.ts';
import { loadContent } from '../rules/content.ts';
import type { LawnContent } from '../rules/content.ts';

/** The metrics that end in an id, by what it is the id of. */
const SUBJECTS = new Map<string, 'zombie' | 'plant'>([
  ['killed', 'zombie'],
  ['met', 'zombie'],
  ['picks', 'plant'],
  ['damage', 'plant'],
]);

function strangerIn(content: LawnContent, metric: string): string[] {
  const [prefix = '', ...rest] = metric.split('.');
  const [kind, id] = [SUBJECTS.get(prefix), rest.join('.')];
  return kind && !content[`${kind}s`].has(id) ? [`${id}, which is not a ${kind}`] : [];
}

/** What a goal names that is not there. */
function strangersIn(content: LawnContent, goal: AchievementGoal): string[] {
  if (goal.type === 'profile') {
    const [field = ''] = toPath(goal.pointer);
    const isKnown = valueAt(schemas['lawn-defense/profile']?.schema, ['properties', field]) !== undefined;
    return isKnown ? [] : [`/${field}, which no profile has`];
  }
  if (goal.type !== 'total' && goal.type !== 'run') return [];
  const modes = new Set([...content.levels.values()].map(({ mode }) => mode));
  return [
    ...goal.modes.filter((mode) => !modes.has(mode)).map((mode) => `the mode ${mode}, which no level has`),
    ...[goal.metric, ...(goal.type === 'run' ? goal.without : [])].flatMap((metric) =>
      strangerIn(content, metric),
    ),
  ];
}

export const checkAchievements: Check = (catalog, report) => {
  const content = loadContent(catalog);
  for (const { row, document, path } of catalog.placedRows('achievement', 'lawn-defense/achievements'))
    for (const stranger of strangersIn(content, row.goal))
      report(document, {
        path: [...path, 'goal'],
        severity: 'warning',
        message: `${row.id} asks about ${stranger}.`,
      });
};
