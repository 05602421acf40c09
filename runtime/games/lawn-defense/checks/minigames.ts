// Whether the levels of Wall-nut Bowling and I, Zombie can be played.
import { rowOf } from '../../../content/catalog.ts';
import type { Check } from '../../../content/checks/check.ts';
import { loadContent } from '../rules/content.ts';
import { bowlingRules } from '../rules/modes/bowling-alley.ts';
import { iZombieRules } from '../rules/modes/i-zombie.ts';

/** A tray has room for this many cards on the smallest screen. */
const MOST_ON_SALE = 6;

export const checkBowling: Check = (catalog, report) => {
  const content = loadContent(catalog);
  if (![...content.levels.values()].some(({ mode }) => mode === 'bowling')) return;
  for (const [index, { id, onHit, effect }] of bowlingRules(content).rows.entries()) {
    if (onHit !== 'explode' || effect !== undefined) continue;
    const message = `${id} explodes unseen and unheard. Give it an effect.`;
    report(catalog.nameOf('nut'), { path: ['rows', index], severity: 'warning', message });
  }
};

export const checkIZombie: Check = (catalog, report) => {
  const content = loadContent(catalog);
  const levels = [...content.levels.values()].filter(({ mode }) => mode === 'i-zombie');
  if (levels.length === 0) return;
  const [document, { prices }] = [catalog.nameOf('i-zombie'), iZombieRules(content)];
  for (const [index, { zombie }] of prices.entries()) {
    const path = ['prices', index];
    if (prices.findIndex((price) => price.zombie === zombie) < index)
      report(document, { path, message: `${zombie} has two prices. Keep one of them.` });
    if (rowOf(content.zombies, zombie).behaviours.some(({ type }) => type === 'boss' || type === 'raid'))
      report(document, { path, message: `${zombie} does not walk, so it cannot be sold. Remove its price.` });
  }
  for (const [name, { pool }] of catalog.all('lawn-defense/waves')) {
    if (!levels.some(({ waves }) => waves === name)) continue;
    if (pool.length === 0 || pool.length > MOST_ON_SALE)
      report(name, {
        path: ['pool'],
        message: `The pool is what is on sale. List 1 to ${MOST_ON_SALE} zombies.`,
      });
    for (const [index, { zombie }] of pool.entries()) {
      if (prices.some((price) => price.zombie === zombie)) continue;
      report(name, {
        path: ['pool', index],
        message: `${zombie} has no price. Add one in ${document}.json.`,
      });
    }
  }
};
