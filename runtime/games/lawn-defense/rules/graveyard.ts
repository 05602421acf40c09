import type { Generate, SceneNode } from '../../../content/resolve-scene.ts';
import { createStream, shuffled } from '../../../sim/random.ts';
import type { GraveyardNode } from '../generated/types.ts';
import { COLUMNS } from './field.ts';

function scatterGraves(
  { id, count, fromColumn, lanes, zombie, seed }: GraveyardNode,
  runSeed: string,
): SceneNode[] {
  const stream = createStream(seed ?? runSeed, 'map', id);
  const columns = Array.from({ length: COLUMNS - fromColumn }, (_, index) => fromColumn + index);
  // Dealt out lane by lane, so that no lane is walled off while another is clear.
  const dealt = shuffled(stream, [...Array(lanes).keys()]).flatMap((lane) =>
    shuffled(stream, columns).map((column, round) => ({ lane, column, round })),
  );
  return dealt
    .toSorted((a, b) => a.round - b.round)
    .slice(0, count)
    .map(({ lane, column }, index) => ({
      id: `grave-${index + 1}`,
      type: 'grave',
      lane,
      column,
      ...(zombie !== undefined && { zombie }),
    }));
}

export const generate: Generate = (node, seed) =>
  node.type === 'graveyard-generator' ? scatterGraves(node, seed) : undefined;
