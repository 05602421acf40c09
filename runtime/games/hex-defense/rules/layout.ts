import { rowOf } from '../../../content/catalog.ts';
import type { Catalog } from '../../../content/catalog.ts';
import { ContentFault } from '../../../content/problem.ts';
import { pathOfNode, SceneResolver } from '../../../content/resolve-scene.ts';
import type { HexContent } from './content.ts';
import { generate } from './island.ts';
import { faultsOf } from './map-faults.ts';
import { surveyMap } from './survey.ts';
import type { Layout } from './survey.ts';

/** Reads a map scene for a seed. Each fault is on the written node that is at fault, or that brings it in. */
export function judgeMap(
  catalog: Catalog,
  name: string,
  seed: string,
): { layout: Layout; faults: ContentFault[] } {
  const survey = surveyMap(new SceneResolver(catalog, { seed, generate }).resolve(name));
  const faults = faultsOf(survey).map(
    ({ node, message }) => new ContentFault(name, pathOfNode(catalog, name, node), message),
  );
  return { layout: survey.layout, faults };
}

const lastRead = new WeakMap<HexContent, { level: string; seed: string; layout: Layout }>();

/** Throws a `ContentFault` when the map cannot be played. */
export function layoutOf(content: HexContent, { level, seed }: { level: string; seed: string }): Layout {
  const last = lastRead.get(content);
  if (last?.level === level && last.seed === seed) return last.layout;
  const { layout, faults } = judgeMap(content.catalog, rowOf(content.levels, level).scene, seed);
  if (faults[0]) throw faults[0];
  lastRead.set(content, { level, seed, layout });
  return layout;
}
