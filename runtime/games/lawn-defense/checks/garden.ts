import type { Check } from '../../../content/checks/check.ts';
import { quote } from '../../../content/wording.ts';
import { sumOf } from '../../../sim/sums.ts';

export const checkGarden: Check = (catalog, report) => {
  for (const [name, { tools, stages, seedling, coins }] of catalog.all('lawn-defense/garden')) {
    const ids = tools.map(({ id }) => id);
    for (const [stage, { wishes }] of stages.entries())
      for (const [index, { tool, afterSeconds, drops }] of wishes.entries()) {
        const path = ['stages', stage, 'wishes', index];
        if (!ids.includes(tool))
          report(name, {
            path: [...path, 'tool'],
            message: `A plant wishes for ${quote(tool)}, which is not a tool. Name one of ${ids.join(', ')}.`,
          });
        if (stage === stages.length - 1 && afterSeconds === 0 && drops > 0)
          report(name, {
            path: [...path, 'afterSeconds'],
            message:
              'A grown plant’s wish that pays and comes at once gives coins without end. Make it wait.',
          });
      }
    const growing = stages.slice(0, -1).flatMap(({ wishes }) => wishes);
    const paid = coins.worth * sumOf(growing, ({ drops }) => drops);
    if (seedling.price.item === coins.item && paid > seedling.price.count)
      report(name, {
        path: ['seedling', 'price', 'count'],
        message: `Growing a seedling pays ${paid}, so sowing and digging up gives coins for nothing. Make it cost ${paid} or more.`,
      });
  }
};
