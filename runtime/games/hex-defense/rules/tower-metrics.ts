import type { HexContent } from './content.ts';
import type { HexState } from './state.ts';

/** Over the whole run. What the channels deal is the miners' doing. */
export function damageByType(content: HexContent, { pastDamage, ledger }: HexState): Record<string, number> {
  const dealt = { ...pastDamage };
  for (const { type, damage } of ledger) {
    const dealer = type || content.rules.round.miner;
    dealt[dealer] = (dealt[dealer] ?? 0) + damage;
  }
  return dealt;
}

/** `damage.TYPE` and `picks.TYPE` for every tower but walls, so that one that is never used shows as 0. */
export function towerMetrics(content: HexContent, state: HexState): Record<string, number> {
  const dealt = damageByType(content, state);
  return Object.fromEntries(
    [...content.towers.values()]
      .filter(({ role }) => role !== 'wall')
      .flatMap(({ id }) => [
        [`damage.${id}`, Math.round(dealt[id] ?? 0)],
        [`picks.${id}`, state.plan.picks.filter((type) => type === id).length],
      ]),
  );
}
