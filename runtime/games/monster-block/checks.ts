import { reporting } from '../../content/checks/check.ts';
import type { Check } from '../../content/checks/check.ts';
import { LastAnswer } from '../../content/last-answer.ts';
import type { Report } from '../../content/link.ts';
import type { Finding } from '../../content/problem.ts';
import { pathOfNode } from '../../content/resolve-scene.ts';
import type { Generate } from '../../content/resolve-scene.ts';
import { length } from '../../sim/portable-math.ts';
import type { CityGeneratorNode } from './generated/types.ts';
import { bodyOf } from './rules/body.ts';
import { rounded, stretches } from './rules/city-grid.ts';
import { generate } from './rules/city.ts';
import { loadContent } from './rules/content.ts';
import type { MonsterContent } from './rules/content.ts';
import { layoutFaults } from './rules/layout-faults.ts';
import { asLayout, readLayout, readPieces } from './rules/layout.ts';

/** The side of the square that holds any building of a generator, whichever way it faces, its awning included. */
function largestSide({ rules }: MonsterContent, city: CityGeneratorNode): number {
  const { base, parapet, awning } = rules.building;
  const jut = city.awningShare > 0 ? Math.max(0, awning - Math.max(base, parapet)) : 0;
  return Math.max(city.widthMax, city.depthMax + 2 * jut);
}

function* generatorFindings(content: MonsterContent, city: CityGeneratorNode): Generator<Finding> {
  for (const size of ['floors', 'width', 'depth'] as const) {
    if (city[`${size}Min`] <= city[`${size}Max`]) continue;
    yield { path: [`${size}Min`], message: `${city.id}: ${size}Min is more than ${size}Max. Lower it.` };
  }
  // The car at the start keeps one stretch to itself.
  const room = stretches(city).length - 1;
  if (city.cars > room) yield { path: ['cars'], message: `${city.id} has room for at most ${room} cars.` };
  const { building, car } = content.rules;
  if (length(city.startCarDistance, city.laneOffset) > car.reach) {
    const message = `${city.id} parks its first car out of reach of the start.`;
    yield { path: ['startCarDistance'], severity: 'warning', message };
  }
  const avenue =
    city.spacing -
    largestSide(content, city) -
    2 * (Math.max(building.base, building.parapet) + building.gap);
  for (const character of content.characters.keys()) {
    const needed = rounded(2 * bodyOf(content, character).radius);
    if (city.blocks === 1 || needed <= rounded(avenue)) continue;
    const message = `The avenues of ${city.id} may be only ${rounded(avenue)} wide, and ${character} needs ${needed} to turn round.`;
    yield { path: ['spacing'], severity: 'warning', message };
  }
}

function checkGenerators(content: MonsterContent, report: Report): void {
  for (const [name, { nodes }] of content.catalog.all('monster-block/scene')) {
    for (const [index, node] of nodes.entries()) {
      if (node.type !== 'city-generator') continue;
      for (const finding of generatorFindings(content, node)) {
        report(name, { ...finding, path: ['nodes', index, ...finding.path] });
      }
    }
  }
}

/** Makes every building as large as any seed could, so that one look at the layout holds for all seeds. */
function generateLargest(content: MonsterContent): Generate {
  return (city, seed) => {
    if (city.type !== 'city-generator' || city.seed !== undefined) return generate(city, seed);
    const side = largestSide(content, city);
    const largest = { widthMin: side, widthMax: side, depthMin: side, depthMax: side, awningShare: 0 };
    return generate({ ...city, ...largest, decor: undefined }, seed);
  };
}

function checkLayout(content: MonsterContent, scene: string, report: Report): void {
  const layout = readLayout(content, scene, '', generateLargest(content));
  const reported = new Set<string>();
  for (const { node, kind, ...finding } of layoutFaults(content, layout)) {
    const path = pathOfNode(content.catalog, scene, node);
    const key = [...path, kind].join();
    if (!reported.has(key)) report(scene, { ...finding, path });
    reported.add(key);
  }
}

/** A layout that no level names yet cannot harm a player, so its faults are only warnings. */
function checkUnusedLayouts(content: MonsterContent, used: Set<string>, report: Report): void {
  const warn: Report = (name, finding) => report(name, { ...finding, severity: 'warning' });
  for (const [name, { nodes }] of content.catalog.all('monster-block/scene')) {
    if (used.has(name) || !nodes.some(({ type }) => type === 'platform' || type === 'city-generator'))
      continue;
    // Without a start it may be a part that layouts share.
    reporting(
      report,
      () =>
        asLayout(readPieces(content, name, '')) && reporting(warn, () => checkLayout(content, name, warn)),
    );
  }
}

/** All that the checks of layouts read. An edit to a score, a text or a sound changes none of it. */
function layoutInputs({ catalog, rules }: MonsterContent): unknown[] {
  const tables = ['level', 'character', 'footprint'].flatMap((kind) => catalog.namesOf(kind));
  const documents = Object.entries(catalog.documents).filter(
    ([name, document]) => 'nodes' in document || tables.includes(name),
  );
  const { building, claw, car } = rules;
  return [...documents.flat(), ...Object.values(building), claw.reach, car.reach];
}

/** By the game's index, which is seldom edited. */
const lastChecked = new LastAnswer();

const checkLayouts: Check = (catalog, report) => {
  const content = loadContent(catalog);
  lastChecked.get(catalog.document('game', 'game'), layoutInputs(content), report, (note) => {
    checkGenerators(content, note);
    const used = new Set([...content.levels.values()].map((level) => level.scene));
    for (const scene of used) reporting(note, () => checkLayout(content, scene, note));
    checkUnusedLayouts(content, used, note);
  });
};

export const checks: Check[] = [checkLayouts];
