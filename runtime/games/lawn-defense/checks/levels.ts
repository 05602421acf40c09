// Whether each level's lawn, waves and cards fit together.
import { rowOf } from '../../../content/catalog.ts';
import type { PlacedRow } from '../../../content/catalog.ts';
import { reporting } from '../../../content/checks/check.ts';
import type { Check } from '../../../content/checks/check.ts';
import type { Level } from '../../../content/generated/types.ts';
import type { Report } from '../../../content/link.ts';
import type { Path } from '../../../content/pointer.ts';
import type { Finding } from '../../../content/problem.ts';
import { pathOfNode } from '../../../content/resolve-scene.ts';
import type { BossAttack, WavesDocument } from '../generated/types.ts';
import { lanesFor } from '../rules/arrivals.ts';
import { counters } from '../rules/balls.ts';
import { plantsReached } from '../rules/cards.ts';
import { loadContent } from '../rules/content.ts';
import type { LawnContent } from '../rules/content.ts';
import { plantKit, zombieKit } from '../rules/kits.ts';
import { isWaterLane, readLawn } from '../rules/lawn.ts';
import type { Lawn } from '../rules/lawn.ts';
import { modeOf } from '../rules/modes/modes.ts';

interface Stage {
  content: LawnContent;
  level: Level;
  lawn: Lawn;
  waves: WavesDocument;
}

/** A zombie that a table of waves brings, and the place that asks for it. */
interface Call {
  zombie: string;
  path: Path;
  lane?: number | undefined;
}

function attacksOf({ zombies }: LawnContent, zombie: string): BossAttack[] {
  return zombieKit(rowOf(zombies, zombie)).does.boss?.phases.flatMap(({ attacks }) => attacks) ?? [];
}

function callsOf({ content, waves }: Stage): Call[] {
  const { flagZombie } = content.rules.waves;
  const calls: Call[] = [
    ...waves.pool.flatMap(({ zombie, weight }, index) =>
      weight > 0 ? { zombie, path: ['pool', index] } : [],
    ),
    ...(waves.secret ? [{ zombie: waves.secret.zombie, path: ['secret'] }] : []),
    ...waves.rows.flatMap(({ flag, groups }, row) => [
      ...(flag ? [{ zombie: flagZombie, path: ['rows', row, 'flag'] }] : []),
      ...groups.map(({ zombie, lane }, index) => ({ zombie, lane, path: ['rows', row, 'groups', index] })),
    ]),
  ];
  const summoned = calls.flatMap(({ zombie: boss, path }) =>
    attacksOf(content, boss).flatMap((attack) =>
      attack.type === 'summon' ? attack.zombies.map((zombie) => ({ zombie, path })) : [],
    ),
  );
  return [...calls, ...summoned];
}

function laneFault({ content, level, lawn }: Stage, { zombie, lane }: Call): string | undefined {
  const row = rowOf(content.zombies, zombie);
  const usable = lanesFor(lawn, row);
  if (usable.length === 0)
    return `${zombie} needs a ${row.lanes} lane, and ${level.scene} has none. Send another zombie, or repaint the lawn.`;
  if (lane === undefined || usable.includes(lane)) return undefined;
  const why = lawn.ground[lane] ? `is ${isWaterLane(lawn, lane) ? 'water' : 'land'}` : 'is not there';
  return `${zombie} cannot take lane ${lane}, which in ${level.scene} ${why}. Use one of ${usable.join(', ')}.`;
}

function* waveFaults(stage: Stage): Generator<Finding> {
  const { content, level, waves } = stage;
  const { playsZombies } = modeOf(content, level.id);
  const lastWave = level.mode === 'survival' || playsZombies ? Infinity : waves.rows.length;
  if (waves.rows.length === 0 && !playsZombies)
    yield { path: ['rows'], message: `${level.id} has no waves. Add one.` };
  for (const call of callsOf(stage)) {
    const message = laneFault(stage, call);
    if (message !== undefined) yield { path: call.path, message };
  }
  const late = (path: Path, zombie: string): Finding => ({
    path,
    severity: 'warning',
    message: `${zombie} never comes, as the last wave is number ${lastWave}. Name an earlier one.`,
  });
  if (waves.secret && waves.secret.wave > lastWave) yield late(['secret', 'wave'], waves.secret.zombie);
  for (const [index, { zombie, fromWave }] of waves.pool.entries())
    if (fromWave > lastWave) yield late(['pool', index, 'fromWave'], zombie);
  for (const [index, { id, points }] of waves.rows.entries()) {
    const canSpend = waves.pool.some(
      ({ zombie, weight, fromWave }) =>
        weight > 0 && fromWave <= index + 1 && rowOf(content.zombies, zombie).points <= points,
    );
    if (points === 0 || canSpend) continue;
    yield {
      path: ['rows', index, 'points'],
      severity: 'warning',
      message: `Wave ${id} can buy nothing from the pool. Give it more points, or the pool a cheaper zombie by then.`,
    };
  }
}

function* cardFaults(stage: Stage): Generator<Finding> {
  const { content, level, waves } = stage;
  const required = [...new Set(waves.requiredCards)].map((id) => plantKit(rowOf(content.plants, id), 1));
  const { cardSlots } = content.rules.player;
  if (required.length > cardSlots) {
    const message = `${required.length} cards are required, and a player has ${cardSlots} slots. Require fewer.`;
    yield { path: ['requiredCards'], message };
  }
  const offered = new Set([...plantsReached(content, level.id), ...waves.requiredCards]);
  for (const [index, card] of waves.suggestedCards.entries()) {
    if (offered.has(card)) continue;
    const message = `${card} is not yet on offer in ${level.id}. Suggest another card, or require this one.`;
    yield { path: ['suggestedCards', index], severity: 'warning', message };
  }
  for (const { zombie, path } of callsOf(stage)) {
    for (const attack of attacksOf(content, zombie)) {
      if (attack.type !== 'roll' || required.some((kit) => counters(kit, attack.element))) continue;
      const counter = [...content.plants.values()].find((row) => counters(plantKit(row, 1), attack.element));
      const message = `${zombie} rolls ${attack.element} balls, and no required card stops them. Add ${counter?.id ?? 'one that does'} to requiredCards.`;
      yield { path, message };
    }
  }
}

function* groundFaults({ content, level, lawn, waves }: Stage): Generator<Finding> {
  for (const ground of ['water', 'roof'] as const) {
    if (!lawn.ground.some((lane) => lane.includes(ground))) continue;
    const carriers = [...content.plants.values()].filter(
      (plant) => plant.ground === ground && plantKit(plant, 1).does.carry,
    );
    if (carriers.some(({ id }) => waves.requiredCards.includes(id))) continue;
    yield {
      path: pathOfNode(content.catalog, level.scene, lawn.node.id),
      severity: 'warning',
      message: `A player of ${level.id} may have no way to plant on its ${ground}. Add ${carriers[0]?.id ?? 'a plant that carries'} to requiredCards in ${level.waves}.`,
    };
  }
}

function checkStage(stage: Stage, report: Report): void {
  for (const finding of groundFaults(stage)) report(stage.level.scene, finding);
  for (const finding of [...waveFaults(stage), ...cardFaults(stage)])
    report(stage.level.waves ?? '', finding);
}

/** A floor of Roguelike must hold together as a level does. */
function floorsAsLevels({ catalog, levels }: LawnContent): PlacedRow<Level>[] {
  const level = [...levels.values()].find(({ mode }) => mode === 'roguelike');
  if (!level) return [];
  return catalog
    .placedRows('roguelike', 'lawn-defense/roguelike')
    .map(({ row: { scene, waves }, ...place }) => ({ ...place, row: { ...level, scene, waves } }));
}

/** A lawn that no level plays yet stops no game, so its faults are warnings. */
export const checkLevels: Check = (catalog, report) => {
  const content = loadContent(catalog);
  const levels = [...catalog.placedRows('level', 'levels'), ...floorsAsLevels(content)];
  const played = new Set(levels.map(({ row }) => row.scene));
  const drafts = catalog
    .all('lawn-defense/scene')
    .flatMap(([name, { nodes }]) => (nodes.some(({ type }) => type === 'lawn') ? name : []));
  const lawns = new Map<string, Lawn>();
  for (const name of new Set([...played, ...drafts])) {
    const note: Report = (document, finding) =>
      report(document, { ...finding, severity: played.has(name) ? 'error' : 'warning' });
    reporting(note, () => {
      const lawn = readLawn(content, name, '');
      lawns.set(name, lawn);
      for (const { fault } of lawn.faults) note(name, { path: fault.path, message: fault.message });
    });
  }
  const tables = new Map(catalog.all('lawn-defense/waves'));
  for (const { row: level, document, path } of levels) {
    const [lawn, waves] = [lawns.get(level.scene), tables.get(level.waves ?? '')];
    if (lawn && waves) checkStage({ content, level, lawn, waves }, report);
    // A table of waves that has faults of its own is missing here, and is reported where it is.
    if (!waves && (level.waves === undefined || catalog.find(level.waves)))
      report(document, { path: [...path, 'waves'], message: `${level.id} needs a table of waves.` });
  }
};
