import type { StatModifier } from '../../../content/generated/types.ts';
import { applyModifiers } from '../../../sim/modifiers.ts';
import { clamp, power } from '../../../sim/portable-math.ts';
import type { AuraBehaviour, RulesDocument, Tower } from '../generated/types.ts';
import type { HexContent } from './content.ts';
import type { HexEmit } from './events.ts';
import { cellsOnLine, isWithin, xOf, yOf } from './grid.ts';
import type { Cell } from './grid.ts';
import { layoutOf } from './layout.ts';
import { wire } from './links.ts';
import type { Feed, Link, Relay } from './links.ts';
import type { HexState, PlacedTower, Plan } from './state.ts';
import { atLevel, isAttacker, statsOf } from './tower-stats.ts';

/** An attacker that is switched on and has ore. */
export interface PoweredTower {
  tower: PlacedTower;
  /** At its level, with the auras that reach it. */
  stats: Tower;
  feed: Feed;
  /** What signal decay leaves of its damage. */
  signal: number;
  x: number;
  y: number;
}

export interface WorkingAura {
  source: PoweredTower;
  aura: AuraBehaviour;
  boosts: PlacedTower[];
}

/** Drafts are wired like kept towers, so the player sees what keeping one would do. */
export interface EnergyNetwork {
  relays: Relay[];
  links: { ends: Link; live: boolean }[];
  /** Every tower that ore reaches, miners and switched-off attackers included. */
  feeds: ReadonlyMap<Cell, Feed>;
  powered: PoweredTower[];
  auras: WorkingAura[];
  /** The hexes that a live channel crosses. */
  liveCells: ReadonlySet<Cell>;
}

/** Boosts each tower that fires with the strongest aura in range for each stat. */
function applyAuras(powered: PoweredTower[]): WorkingAura[] {
  const auras = powered.flatMap((source) =>
    source.stats.behaviours.flatMap((aura): WorkingAura[] =>
      aura.type === 'aura' ? [{ source, aura, boosts: [] }] : [],
    ),
  );
  const factorOf = ({ aura, source }: WorkingAura): number => atLevel(aura.factorByLevel, source.tower.level);
  const strongestFirst = auras.toSorted((a, b) => factorOf(b) - factorOf(a));
  for (const target of powered.filter(({ stats }) => stats.shotsPerSecond > 0)) {
    const modifiers: StatModifier[] = [];
    for (const working of strongestFirst) {
      const { source, aura } = working;
      const reaches =
        source !== target && isWithin(source.x - target.x, source.y - target.y, source.stats.range);
      if (!reaches || modifiers.some(({ stat }) => stat === aura.stat)) continue;
      modifiers.push({ type: 'multiply', units: [], stat: aura.stat, value: factorOf(working) });
      working.boosts.push(target.tower);
    }
    if (modifiers.length > 0) target.stats = applyModifiers(target.stats, modifiers);
  }
  return auras;
}

/** The net that a plan would have, on the ore that the state has now. */
export function buildNetwork(
  content: HexContent,
  state: HexState,
  { towers, pins }: Pick<Plan, 'towers' | 'pins'>,
): EnergyNetwork {
  const { veinAt } = layoutOf(content, state);
  const relays: Relay[] = [];
  const attackers: PlacedTower[] = [];
  for (const tower of towers) {
    const stats = statsOf(content, tower);
    if (isAttacker(stats)) attackers.push(tower);
    if (stats.role !== 'miner' || tower.off) continue;
    const vein = veinAt.get(tower.cell);
    relays.push({
      cell: tower.cell,
      reach: stats.range,
      vein: vein !== undefined && state.ore[vein] ? vein : undefined,
    });
  }
  const { links, feeds } = wire(
    relays,
    attackers.map(({ cell }) => cell),
    pins,
  );

  const powered = attackers.flatMap((tower): PoweredTower[] => {
    const feed = feeds.get(tower.cell);
    if (!feed || tower.off) return [];
    const linksAfterFirst = feed.path.length - 2;
    const signal = power(content.rules.energy.decayPerLink, linksAfterFirst);
    return [{ tower, stats: statsOf(content, tower), feed, signal, x: xOf(tower.cell), y: yOf(tower.cell) }];
  });
  const off = new Set(attackers.filter((tower) => tower.off).map(({ cell }) => cell));
  const channels = links.map((ends) => ({
    ends,
    live: ends.every((cell) => feeds.has(cell) && !off.has(cell)),
  }));
  const liveCells = new Set(channels.flatMap(({ ends, live }) => (live ? cellsOnLine(...ends) : [])));
  return { relays, links: channels, feeds, powered, auras: applyAuras(powered), liveCells };
}

const networks = new WeakMap<Plan, { content: HexContent; hadOre: boolean[]; network: EnergyNetwork }>();

/** Rebuilt when the plan or the content changes, and when a vein runs dry or regrows. */
export function networkOf(content: HexContent, state: HexState): EnergyNetwork {
  const known = networks.get(state.plan);
  if (known?.content === content && known.hadOre.every((had, vein) => had === (state.ore[vein] ?? 0) > 0)) {
    return known.network;
  }
  const network = buildNetwork(content, state, state.plan);
  networks.set(state.plan, { content, hadOre: state.ore.map((ore) => ore > 0), network });
  return network;
}

export function poorOreBonus(
  { poorOreBelow, poorOreFullAt, poorOreBonus: most }: RulesDocument['energy'],
  ore: number,
): number {
  if (ore >= poorOreBelow) return 1;
  if (ore <= poorOreFullAt) return most;
  return 1 + ((most - 1) * (poorOreBelow - ore)) / (poorOreBelow - poorOreFullAt);
}

/** The last of a vein pays for a whole shot, so that it ends at exactly nothing. */
export function spendOre(state: HexState, vein: number, cost: number, emit: HexEmit): void {
  const paid = clamp(cost, 0, state.ore[vein] ?? 0);
  state.ore[vein] = (state.ore[vein] ?? 0) - paid;
  state.totals.oreSpent += paid;
  if (paid > 0 && state.ore[vein] === 0) emit({ type: 'vein-dry', vein });
}
