import type { Cue } from '../generated/types.ts';
import { childOf } from '../pointer.ts';
import type { Check } from './check.ts';

/** Values are compared as text, so that `3` and `"3"` mean the same. */
export function fitsCue({ when }: Cue, fields: object): boolean {
  return Object.entries(when).every(([field, value]) => String(childOf(fields, field)) === String(value));
}

/** Rows further up than this are not searched, which keeps the check linear. */
const MOST_RIVALS = 200;

/** The first cue that matches an event plays, so a general cue hides the special ones below it. */
export const checkCues: Check = (catalog, report) => {
  catalog.rows('sound', 'sounds');
  catalog.rows('music', 'music');
  const earlier = new Map<string, Cue[]>();
  for (const [document, { rows }] of catalog.all('cues')) {
    for (const [index, cue] of rows.entries()) {
      const rivals = earlier.get(cue.event) ?? [];
      earlier.set(cue.event, [...rivals.slice(-MOST_RIVALS), cue]);
      const winner = rivals.find((rival) => fitsCue(rival, cue.when));
      if (!winner) continue;
      const message = `${cue.id} never plays, because ${winner.id} comes first and matches the same events. Move it above that row.`;
      report(document, { path: ['rows', index], severity: 'warning', message });
    }
  }
};
